import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../../dictionaries/choice';
import { ObstacleNotice } from '../../../dictionaries/obstacle-notice';
import { useObstacle } from '../../../dictionaries/obstacles';
import { DictionaryPicker } from '../../../dictionaries/picker';
import { useDictionary } from '../../../dictionaries/use-dictionary';
import { EntryProblem } from '../../../play/entry-problem';
import { useOpenRoom } from '../../../play/use-open-room';
import { useStartGame } from '../../../play/use-start-game';
import { Button, ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Problem } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { Select } from '../../../ui/select';
import { Toggle } from '../../../ui/toggle';
import { categoryName } from '../board/category-name';
import { Poster } from '../drawing/poster';
import { useHangmanOptions } from './options';
import { LivesSlider } from './slider';
import styles from './start.module.css';

const kind = 'hangman';
const anyCategory = '';

export default function StartPage(): ReactNode {
  const { t } = useTranslation();
  const [{ category: wanted, ...options }, change] = useHangmanOptions();
  const dictionary = useChoice().id;
  const facts = useDictionary(dictionary).data;
  const obstacle = useObstacle(dictionary, { kind, withComputer: true });
  const game = useStartGame();
  const room = useOpenRoom();

  // Until the dictionary has said which it has, a remembered category is taken on trust.
  const category = wanted !== null && facts?.categories.includes(wanted) !== false ? wanted : null;
  const settings = { ...options, dictionary };

  return (
    <Page title={t('hangman.title')} intro={t('hangman.start.intro')}>
      <div className={styles.start}>
        <div className={styles.poster}>
          <Poster />
        </div>
        <div className={styles.ways}>
          <Button
            look="filled"
            busy={game.starting}
            disabled={obstacle !== undefined}
            onClick={() =>
              game.start({ kind, opponent: 'none', settings: { ...settings, category } })
            }
          >
            {t('hangman.start.alone')}
          </Button>
          {obstacle && <ObstacleNotice id={dictionary} obstacle={obstacle} />}
          <div className={styles.friends}>
            <Button
              busy={game.starting}
              disabled={obstacle === 'gone'}
              onClick={() => game.start({ kind, opponent: 'local', settings })}
            >
              {t('hangman.start.local')}
            </Button>
            <Button
              busy={room.starting}
              disabled={obstacle === 'gone'}
              onClick={() => room.start({ kind, settings })}
            >
              {t('hangman.start.room')}
            </Button>
          </div>
          {game.problem && <Problem code={game.problem} />}
          {room.problem && <EntryProblem code={room.problem} />}
          <div role="group" aria-label={t('hangman.start.options')} className={styles.options}>
            <DictionaryPicker value={dictionary} plan={{ kind, withComputer: false }} />
            {facts && facts.categories.length > 0 && (
              <Select
                label={t('hangman.start.category')}
                values={[anyCategory, ...facts.categories]}
                value={category ?? anyCategory}
                labelOf={(id) =>
                  id === anyCategory ? t('hangman.start.anyCategory') : categoryName(t, id)
                }
                onChange={(id) => change({ category: id === anyCategory ? null : id })}
              />
            )}
            <LivesSlider value={options.lives} onChange={(lives) => change({ lives })} />
            <Toggle
              label={t('hangman.start.powerUps')}
              on={options.powerUps}
              toggle={() => change({ powerUps: !options.powerUps })}
            />
          </div>
          <ButtonRow>
            <ButtonLink look="quiet" to="/villain">
              {t('hangman.villain.title')}
            </ButtonLink>
            <ButtonLink look="quiet" to="/hangman/rules">
              {t('hangman.rules.link')}
            </ButtonLink>
          </ButtonRow>
        </div>
      </div>
    </Page>
  );
}
