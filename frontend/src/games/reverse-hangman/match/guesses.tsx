import type { FinishedRoundView } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { GuessRow } from '../../../play/board/guess-row';
import { marksOf } from '../../../play/board/marks';
import styles from './rounds.module.css';

interface GuessesProps {
  round: FinishedRoundView;
  language: Language;
}

export function Guesses({ round, language }: GuessesProps): ReactNode {
  const marks = marksOf({ pattern: round.pattern, guessed: round.guesses });
  return (
    marks.size > 0 && <GuessRow marks={marks} language={language} className={styles.guesses} />
  );
}
