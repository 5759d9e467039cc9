import { mistakeRates } from '@reverse-hangman/shared/games/hangman/terms';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { CarryOn } from '../../../play/carry-on';
import { StartButton } from '../../../play/start-buttons';
import { WordsRow } from '../../../play/words-row';
import { ButtonLink } from '../../../ui/button';
import { classNames } from '../../../ui/class-names';
import { Drawer } from '../../../ui/drawer';
import entrance from '../../../ui/entrance.module.css';
import { useTitle } from '../../../ui/use-title';
import { Cast } from './cast';
import { useVillainOptions } from './options';
import { LivesSlider, Slider } from './slider';
import styles from './start.module.css';

export default function VillainPage(): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...options }, change] = useVillainOptions();
  const rate = options.mistakeRate ?? mistakeRates[level];
  const percent = (chance: number): string => t('chance.exact', { chance });
  const summary = t('hangman.villain.options', {
    lives: t('hangman.start.livesCount', { count: options.lives }),
    rate: percent(rate),
  });
  useTitle(t('hangman.villain.title'));

  return (
    <div className={classNames(entrance.entrance, styles.villain)}>
      <div className={entrance.pitch}>
        <h1>{t('home.others.villain.name')}</h1>
        <p>{t('hangman.villain.intro')}</p>
      </div>
      <div className={entrance.poster}>
        <Cast level={level} onChange={(one) => change({ level: one, mistakeRate: null })} />
      </div>
      <div className={entrance.ways}>
        <CarryOn kind="hangman" only={({ opponent }) => opponent === 'computer'} />
        <StartButton
          kind="hangman"
          opponent="computer"
          level={level}
          settings={{ ...options, guesser: 'computer' }}
          look="filled"
        >
          {t('hangman.start.computer')}
        </StartButton>
        <WordsRow kind="hangman" withComputer />
      </div>
      <div className={entrance.more}>
        <div>
          <ButtonLink look="quiet" to="/hangman">
            {t('hangman.villain.guessYourself')}
          </ButtonLink>
        </div>
        <Link to="/hangman/rules" className={entrance.lesson}>
          {t('hangman.start.howTo')}
        </Link>
        <Drawer title={summary}>
          <div className={styles.options}>
            <LivesSlider value={options.lives} onChange={(lives) => change({ lives })} />
            <Slider
              label={t('hangman.villain.mistakes')}
              min={0}
              max={1}
              step={0.05}
              value={rate}
              text={percent(rate)}
              onChange={(mistakeRate) => change({ mistakeRate })}
            />
            <small>
              {t('hangman.villain.mistakesNote', { usual: percent(mistakeRates[level]) })}
            </small>
          </div>
        </Drawer>
      </div>
    </div>
  );
}
