import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { capital, withFinalForms } from '../letters/writing';
import type { Pattern } from './marks';
import { spellOut } from './spelling';
import styles from './word.module.css';

interface WordProps {
  pattern: Pattern;
  alphabet: Alphabet;
  /** For a reader who knows the word: it is pencilled into the blanks. */
  secret?: string;
  /** The places of the pattern that go on each line, if it takes more than one. */
  lines?: number[][];
  superBlank?: number | null;
  /** Places to light up. */
  lit?: readonly number[];
}

export function Word({
  pattern,
  alphabet,
  secret = '',
  lines,
  superBlank,
  lit,
}: WordProps): ReactNode {
  const { t } = useTranslation();
  const pencilled = withFinalForms(fold(secret, alphabet)?.cells ?? [], alphabet);
  const shown = withFinalForms(pattern, alphabet);
  const spelled = spellOut(t, shown, alphabet.language, superBlank);
  const longest = Math.max(...(lines ?? [pattern]).map((line) => line.length));

  function cellAt(place: number): ReactNode {
    const cell = pattern[place];
    return (
      <span
        key={place}
        data-gap={!!cell && !alphabet.letters.includes(cell)}
        data-lit={lit?.includes(place)}
      >
        {cell && <b>{capital(shown[place] ?? cell, alphabet.language)}</b>}
        {!cell && (place === superBlank ? <em>*</em> : <i>{pencilled[place]}</i>)}
      </span>
    );
  }

  return (
    <div
      role="img"
      aria-label={secret ? t('board.secret', { word: spelled, secret }) : spelled}
      lang={alphabet.language}
      dir={alphabet.direction}
      className={styles.word}
      style={{ '--cells': longest } as CSSProperties}
    >
      {lines?.map((line) => <div key={line[0]}>{line.map(cellAt)}</div>) ??
        [...pattern.keys()].map(cellAt)}
    </div>
  );
}
