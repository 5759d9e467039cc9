import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../../dictionaries/choice';
import { DictionaryPicker } from '../../../dictionaries/picker';
import { useDictionary } from '../../../dictionaries/use-dictionary';
import { ButtonLink } from '../../../ui/button';
import entrance from '../../../ui/entrance.module.css';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { useTitle } from '../../../ui/use-title';
import { categoryName } from '../board/category-name';
import { Poster } from '../drawing/poster';
import { InviteButton, StartButton } from './buttons';
import { useHangmanOptions } from './options';
import { LivesSlider } from './slider';
import styles from './start.module.css';

const anyCategory = '';

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const [{ category: wanted, ...settings }, change] = useHangmanOptions();
  const dictionary = useChoice().id;
  const categories = useDictionary(dictionary).data?.categories;
  // Until the dictionary has said which it has, a remembered category is taken on trust.
  const category = wanted !== null && categories?.includes(wanted) !== false ? wanted : null;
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
        <StartButton opponent="none" settings={{ ...settings, category }} />
        <div className={entrance.words}>
          <DictionaryPicker value={dictionary} plan={{ kind: 'hangman', withComputer: false }} />
          <ButtonLink look="quiet" to="/lists">
            {t('home.lists')}
          </ButtonLink>
        </div>
        <div className={entrance.online}>
          <InviteButton settings={settings} />
          <StartButton opponent="local" settings={settings} />
        </div>
      </div>
      <div className={entrance.more}>
        <div role="group" aria-label={t('hangman.start.options')} className={styles.options}>
          <Toggle
            label={t('hangman.start.powerUps')}
            on={settings.powerUps}
            toggle={() => change({ powerUps: !settings.powerUps })}
          />
          <LivesSlider value={settings.lives} onChange={(lives) => change({ lives })} />
          {categories && categories.length > 0 && (
            <Select
              label={t('hangman.start.category')}
              values={[anyCategory, ...categories]}
              value={category ?? anyCategory}
              labelOf={(id) =>
                id === anyCategory ? t('hangman.start.anyCategory') : categoryName(t, id)
              }
              onChange={(id) => change({ category: id === anyCategory ? null : id })}
            />
          )}
        </div>
        <p className={styles.links}>
          <Link to="/villain">{t('hangman.villain.title')}</Link>
          <Link to="/hangman/rules">{t('hangman.rules.link')}</Link>
        </p>
      </div>
    </div>
  );
}
