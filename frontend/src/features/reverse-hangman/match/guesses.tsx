import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { marksOf } from '../../../board/marks';
import { spellGuesses } from '../../../board/spelling';
import { MarkedLetter } from '../../../letters/marked-letter';
import styles from './rounds.module.css';

interface GuessesProps {
  round: FinishedRoundView;
  language: Language;
}

export function Guesses({ round, language }: GuessesProps): ReactNode {
  const { t } = useTranslation();
  const marks = marksOf({ pattern: round.pattern, guessed: round.guesses });
  if (marks.size === 0) return null;

  return (
    <p
      role="img"
      aria-label={spellGuesses(t, marks, language)}
      dir={alphabetOf(language).direction}
      className={styles.guesses}
    >
      {[...marks].map(([letter, mark]) => (
        <MarkedLetter key={letter} letter={letter} language={language} mark={mark} />
      ))}
    </p>
  );
}
