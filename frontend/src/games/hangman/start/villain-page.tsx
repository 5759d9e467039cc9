import { mistakeRates } from '@reverse-hangman/shared/games/hangman/terms';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import entrance from '../../../play/entrance.module.css';
import { CarryOn } from '../../../play/open-games';
import { StartButton, WordsRow } from '../../../play/start-buttons';
import { ButtonLink } from '../../../ui/button';
import { classNames } from '../../../ui/icon';
import { Drawer } from '../../../ui/options';
import ring from '../../../ui/options.module.css';
import { useTitle } from '../../../ui/page';
import { Way } from '../../../ui/way';
import { Face } from '../villain/face';
import { LivesSlider, Slider, useVillainOptions } from './options';
import styles from './start.module.css';

interface CastProps {
  level: Level;
  onChange: (level: Level) => void;
}

/** The four villains to pick from, and a word on the one who is picked. */
function Cast({ level, onChange }: CastProps): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <div role="radiogroup" aria-label={t('hangman.villain.pick')} className={styles.cast}>
        {levels.map((one) => (
          <label key={one}>
            <input
              type="radio"
              className={ring.ring}
              name="villain"
              checked={one === level}
              onChange={() => onChange(one)}
            />
            <Face level={one} mood={one === level ? 'gloating' : 'waiting'} />
            <b>{t(`villain.characters.${one}.name`)}</b> <small>{t(`levels.${one}`)}</small>
          </label>
        ))}
      </div>
      <p aria-live="polite" className={styles.about}>
        {t(`villain.characters.${level}.about`)}
      </p>
    </>
  );
}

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
        <ButtonLink look="quiet" to="/hangman/rules">
          {t('hangman.start.howTo')}
        </ButtonLink>
      </div>
      <ul className={entrance.more}>
        <Way>
          <Link to="/hangman">{t('hangman.villain.guessYourself')}</Link>
        </Way>
      </ul>
    </div>
  );
}
