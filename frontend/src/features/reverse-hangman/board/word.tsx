import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { spellOut } from './narration';
import type { Position } from './position';
import styles from './word.module.css';

interface WordProps {
  pattern: Position['pattern'];
  alphabet: Alphabet;
  /** For a reader who knows the word: it is pencilled into the blanks. */
  secret?: string;
}

export function Word({ pattern, alphabet, secret = '' }: WordProps): ReactNode {
  const { t } = useTranslation();
  const pencilled = fold(secret, alphabet)?.cells ?? [];

  return (
    <div
      role="img"
      aria-label={
        secret ? t('board.secret', { word: spellOut(t, pattern), secret }) : spellOut(t, pattern)
      }
      lang={alphabet.language}
      dir={alphabet.direction}
      className={styles.word}
      style={{ '--cells': pattern.length } as CSSProperties}
    >
      {pattern.map((cell, index) => (
        <span key={index} data-gap={cell !== null && !alphabet.letters.includes(cell)}>
          {cell === null ? <i>{pencilled[index]}</i> : <b>{cell}</b>}
        </span>
      ))}
    </div>
  );
}
