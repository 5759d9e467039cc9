import { mistakeRates } from '@reverse-hangman/shared/games/hangman';
import { levels } from '@reverse-hangman/shared/games/levels';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useChoice } from '../../../dictionaries/choice';
import { ObstacleNotice } from '../../../dictionaries/obstacle-notice';
import { useObstacle, type Plan } from '../../../dictionaries/obstacles';
import { DictionaryPicker } from '../../../dictionaries/picker';
import { useStartGame } from '../../../play/use-start-game';
import { Button, ButtonLink } from '../../../ui/button';
import { ButtonRow } from '../../../ui/button-row';
import { Problem } from '../../../ui/notices';
import { Page } from '../../../ui/page';
import { Face } from '../villain/face';
import { TypewriterSwitch } from '../villain/typewriter';
import { useVillainOptions } from './options';
import { LivesSlider, Slider } from './slider';
import styles from './start.module.css';

const plan: Plan = { kind: 'hangman', withComputer: true };

export default function VillainPage(): ReactNode {
  const { t } = useTranslation();
  const [{ level, ...options }, change] = useVillainOptions();
  const dictionary = useChoice().id;
  const obstacle = useObstacle(dictionary, plan);
  const { start, starting, problem } = useStartGame();
  const rate = options.mistakeRate ?? mistakeRates[level];
  const settings = { ...options, dictionary, guesser: 'computer' };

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
        <Button
          look="filled"
          busy={starting}
          disabled={obstacle !== undefined}
          onClick={() => start({ kind: 'hangman', opponent: 'computer', level, settings })}
        >
          {t('hangman.villain.challenge')}
        </Button>
        {obstacle && <ObstacleNotice id={dictionary} obstacle={obstacle} />}
        {problem && <Problem code={problem} />}
        <div role="group" aria-label={t('hangman.start.options')} className={styles.options}>
          <DictionaryPicker value={dictionary} plan={plan} />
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
        <ButtonRow>
          <ButtonLink look="quiet" to="/hangman">
            {t('hangman.villain.guessYourself')}
          </ButtonLink>
          <ButtonLink look="quiet" to="/hangman/rules">
            {t('hangman.rules.link')}
          </ButtonLink>
        </ButtonRow>
      </div>
    </Page>
  );
}
