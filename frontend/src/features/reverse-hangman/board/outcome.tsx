import type { FinishedRoundView } from '@reverse-hangman/shared/contracts/games/reverse-hangman';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Written } from '../../../letters/written';
import { Confetti } from '../../../ui/confetti';
import styles from './outcome.module.css';

type OutcomeProps = Pick<FinishedRoundView, 'outcome' | 'points' | 'word' | 'definition'> & {
  language: Language;
};

/** The name of the sweep, and the word with its meaning if one is known. */
export function Outcome({ outcome, points, word, definition, language }: OutcomeProps): ReactNode {
  const { t } = useTranslation();
  const royal = outcome === 'royal-sweep';
  return (
    <div className={styles.outcome}>
      {royal && <Confetti />}
      <h2 data-scored={points > 0} data-royal={royal}>
        {t(`outcomes.${outcome ?? 'unfinished'}`)}
      </h2>
      <div className={styles.note}>
        <dfn>
          <Written language={language}>{word}</Written>
        </dfn>
        {definition && <p>{definition}</p>}
      </div>
    </div>
  );
}
