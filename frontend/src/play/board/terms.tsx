import { goalFor, livesFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { appraise } from './appraisal';
import styles from './terms.module.css';

/** What a word would give the guesser in Reverse Hangman. */
export function Terms({ word, alphabet }: { word: string; alphabet: Alphabet }): ReactNode {
  const { t } = useTranslation();
  const { distinctLetters, flaw } = appraise(word, alphabet);
  const toGoal = Math.max(alphabet.letters.length - goalFor(distinctLetters) + 1, 0);
  return (
    <ul className={styles.terms}>
      <li>
        <b>{distinctLetters || '–'}</b> {t('choosing.distinct')}
      </li>
      <li>
        <b>{flaw ? '–' : livesFor(distinctLetters)}</b> {t('choosing.lives')}
      </li>
      <li>
        <b>{flaw ? '–' : toGoal}</b> {t('choosing.goal')}
      </li>
    </ul>
  );
}
