import { mistakeRates } from '@reverse-hangman/shared/games/hangman/terms';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { useChoice } from '../../../dictionaries/choice';
import { DictionaryPicker } from '../../../dictionaries/picker';
import { Page } from '../../../ui/page';
import { Face } from '../villain/face';
import { TypewriterSwitch } from '../villain/typewriter';
import { StartButton } from './buttons';
import { useVillainOptions } from './options';
import { LivesSlider, Slider } from './slider';
import styles from './start.module.css';

export default function VillainPage(): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...options }, change] = useVillainOptions();
  const dictionary = useChoice().id;
  const rate = options.mistakeRate ?? mistakeRates[level];

  return (
    <Page title={t('hangman.villain.title')} intro={t('hangman.villain.intro')}>
      <div role="radiogroup" aria-label={t('hangman.villain.pick')} className={styles.cast}>
        {levels.map((one) => (
          <label key={one}>
            <input
              type="radio"
              name="villain"
              checked={one === level}
              onChange={() => change({ level: one, mistakeRate: null })}
            />
            <Face level={one} mood={one === level ? 'gloating' : 'waiting'} />
            <b>{t(`villain.characters.${one}.name`)}</b> <small>{t(`levels.${one}`)}</small>
          </label>
        ))}
      </div>
      <div className={styles.ways}>
        <p aria-live="polite" className={styles.about}>
          {t(`villain.characters.${level}.about`)}
        </p>
        <StartButton
          opponent="computer"
          level={level}
          settings={{ ...options, guesser: 'computer' }}
        />
        <div role="group" aria-label={t('hangman.start.options')} className={styles.options}>
          <DictionaryPicker value={dictionary} plan={{ kind: 'hangman', withComputer: true }} />
          <LivesSlider value={options.lives} onChange={(lives) => change({ lives })} />
          <Slider
            label={t('hangman.villain.mistakes')}
            min={0}
            max={1}
            step={0.05}
            value={rate}
            text={t('chance.exact', { chance: rate })}
            onChange={(mistakeRate) => change({ mistakeRate })}
          />
          <small>
            {t('hangman.villain.mistakesNote', {
              usual: t('chance.exact', { chance: mistakeRates[level] }),
            })}
          </small>
          <TypewriterSwitch />
        </div>
        <p className={styles.links}>
          <Link to="/hangman">{t('hangman.villain.guessYourself')}</Link>
          <Link to="/hangman/rules">{t('hangman.rules.link')}</Link>
        </p>
      </div>
    </Page>
  );
}
