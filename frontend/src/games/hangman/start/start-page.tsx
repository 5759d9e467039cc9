import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../../play/dictionaries/choice';
import { CluesToggle } from '../../../play/dictionaries/clues';
import { useDictionary } from '../../../play/dictionaries/use-dictionary';
import entrance from '../../../play/entrance.module.css';
import { CarryOn } from '../../../play/open-games';
import { InviteButton, StartButton, WordsRow } from '../../../play/start-buttons';
import { ButtonLink } from '../../../ui/button';
import { Drawer, Options, Toggle } from '../../../ui/options';
import { useTitle } from '../../../ui/page';
import { Way } from '../../../ui/way';
import { Poster } from '../drawing';
import { categoryName } from '../game';
import { LivesSlider, useHangmanOptions } from './options';
import styles from './start.module.css';

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const [{ category: wanted, ...settings }, change] = useHangmanOptions();
  const categories = useDictionary(useChoice().id).data?.categories;
  // Until the dictionary has said which it has, a remembered category is taken on trust.
  const category = wanted !== null && categories?.includes(wanted) !== false ? wanted : null;
  const nameOf = (id: string | null): string =>
    id === null ? t('hangman.start.anyCategory') : categoryName(t, id);
  const summary = t('hangman.start.options', {
    category: nameOf(category),
    lives: t('hangman.start.livesCount', { count: settings.lives }),
    context: settings.powerUps ? 'powerUps' : undefined,
  });
  useTitle(t('kinds.hangman'));

  return (
    <div className={entrance.entrance}>
      <div className={entrance.pitch}>
        <h1>{t('kinds.hangman')}</h1>
        <p>{t('hangman.start.intro')}</p>
      </div>
      <div className={entrance.poster}>
        <Poster />
      </div>
      <div className={entrance.ways}>
        <CarryOn kind="hangman" only={({ opponent }) => opponent !== 'computer'} />
        <StartButton
          kind="hangman"
          opponent="none"
          settings={{ ...settings, category }}
          look="filled"
        >
          {t('hangman.start.none')}
        </StartButton>
        <WordsRow kind="hangman" withComputer={false} />
        <Drawer title={summary}>
          <div className={styles.options}>
            {categories && categories.length > 0 && (
              <Options
                legend={t('hangman.start.category')}
                values={[null, ...categories]}
                value={category}
                labelOf={nameOf}
                onChange={(id) => change({ category: id })}
              />
            )}
            <LivesSlider value={settings.lives} onChange={(lives) => change({ lives })} />
            <Toggle
              label={t('hangman.start.powerUps')}
              on={settings.powerUps}
              toggle={() => change({ powerUps: !settings.powerUps })}
            />
            <CluesToggle />
          </div>
        </Drawer>
        <ButtonLink look="quiet" to="/hangman/rules">
          {t('hangman.start.howTo')}
        </ButtonLink>
      </div>
      <ul className={entrance.more}>
        <Way line={t('home.lines.live')}>
          <InviteButton kind="hangman" settings={settings} look="bare">
            {t('home.friend')}
          </InviteButton>
        </Way>
        <Way line={t('home.lines.here')}>
          <StartButton kind="hangman" opponent="local" settings={settings} look="bare">
            {t('home.local')}
          </StartButton>
        </Way>
        <Way line={t('home.others.villain.line')}>
          <Link to="/villain">{t('home.others.villain.name')}</Link>
        </Way>
      </ul>
    </div>
  );
}
