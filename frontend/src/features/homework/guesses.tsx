import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MarkedLetter, Written } from '../../play/letters/marked-letter';
import { Spoken } from '../../ui/notices';
import styles from './results.module.css';

interface GuessesProps {
  /** Letters, and in Hangman whole words too. */
  guesses: string[];
  word: string;
  language: Language;
}

/** In their order, and marked as they were on the pupil's board. */
export function Guesses({ guesses, word, language }: GuessesProps): ReactNode {
  const { t } = useTranslation();
  const alphabet = alphabetOf(language);
  const lettersOf = (text: string): string[] => fold(text, alphabet)?.letters ?? [];
  const letters = lettersOf(word);
  if (guesses.length === 0) return null;

  function marked(guess: string): ReactNode {
    if (alphabet.letters.includes(guess)) {
      const mark = letters.includes(guess) ? 'hit' : 'safe';
      return (
        <>
          <MarkedLetter letter={guess} language={language} mark={mark} />
          <Spoken>, {t(`homework.guesses.${mark}`)}</Spoken>
        </>
      );
    }
    const verdict = lettersOf(guess).join() === letters.join() ? 'right' : 'wrong';
    return (
      <span data-word={verdict}>
        <Written language={language}>{guess}</Written>
        <Spoken>, {t(`homework.guesses.${verdict}`)}</Spoken>
      </span>
    );
  }

  return (
    <ol aria-label={t('homework.guesses.label')} className={styles.guesses}>
      {guesses.map((guess, index) => (
        <li key={index}>{marked(guess)}</li>
      ))}
    </ol>
  );
}
