import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capital, withFinalForms } from '../../../letters/writing';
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
  const pencilled = withFinalForms(fold(secret, alphabet)?.cells ?? [], alphabet);
  const shown = withFinalForms(pattern, alphabet);
  const spelled = spellOut(t, shown, alphabet.language);

  return (
    <div
      role="img"
      aria-label={secret ? t('board.secret', { word: spelled, secret }) : spelled}
      lang={alphabet.language}
      dir={alphabet.direction}
      className={styles.word}
      style={{ '--cells': pattern.length } as CSSProperties}
    >
      {pattern.map((cell, index) => (
        <span key={index} data-gap={cell !== null && !alphabet.letters.includes(cell)}>
          {cell === null ? (
            <i>{pencilled[index]}</i>
          ) : (
            <b>{capital(shown[index] ?? cell, alphabet.language)}</b>
          )}
        </span>
      ))}
    </div>
  );
}
