import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { lettersToGoal } from '../board/position';
import styles from './word-form.module.css';

interface TermsProps {
  distinctLetters: number;
  playable: boolean;
  alphabet: Alphabet;
}

/** What a word would give the guesser. */
export function Terms({ distinctLetters, playable, alphabet }: TermsProps): ReactNode {
  const { t } = useTranslation();
  const toGoal = lettersToGoal({
    remaining: alphabet.letters.length,
    goal: goalFor(distinctLetters),
  });
  return (
    <ul className={styles.terms}>
      <li>
        <b>{distinctLetters || '–'}</b> {t('choosing.distinct')}
      </li>
      <li>
        <b>{playable ? livesFor(distinctLetters) : '–'}</b> {t('choosing.lives')}
      </li>
      <li>
        <b>{playable ? toGoal : '–'}</b> {t('choosing.goal')}
      </li>
    </ul>
  );
}
