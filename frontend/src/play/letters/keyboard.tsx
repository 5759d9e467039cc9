import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isolate } from '../../platform/i18n/isolate';
import { columnsOf, keyRows } from './key-rows';
import styles from './keyboard.module.css';
import { MarkedLetter, type Mark } from './marked-letter';
import { OwnKeyboard } from './own-keyboard';
import { sift, type Slip } from './slips';
import { capital, letterName } from './writing';

interface KeyboardProps {
  alphabet: Alphabet;
  marks: ReadonlyMap<Letter, Mark>;
  /** Letters to light up: those on their way to the server, or those to try next. */
  lit?: readonly Letter[];
  /** The names of those who have marked a letter for their team. */
  suggestedBy?: (letter: Letter) => string[];
  /** Refuses two letters that are typed or pasted together. */
  oneAtATime?: boolean;
  /** For the time between two turns of the reader. A phone keeps its own keyboard open. */
  paused?: boolean;
  /** Never called with a marked letter. Without it, the keyboard is only for watching. */
  onLetter?: (letter: Letter) => void;
}

const noticeMs = 3500;
const initialOf = ([first = '']: string): string => first;

export function Keyboard({
  alphabet,
  marks,
  lit = [],
  suggestedBy = () => [],
  oneAtATime,
  paused = false,
  onLetter,
}: KeyboardProps): ReactNode {
  const { t } = useTranslation();
  const rows = keyRows(alphabet.language);
  const columns = columnsOf(rows);
  const [slip, setSlip] = useState<Slip>();

  useEffect(() => {
    const timer = setTimeout(() => setSlip(undefined), noticeMs);
    return () => clearTimeout(timer);
  }, [slip]);

  function type(text: string): void {
    if (!onLetter) return;
    const sifted = sift(text, { alphabet, used: marks, oneAtATime, paused });
    setSlip(sifted.slip);
    for (const letter of sifted.letters) onLetter(letter);
  }

  function labelOf(letter: Letter): string {
    const mark = marks.get(letter);
    const name = capital(letter, alphabet.language);
    if (mark) return t(`keyboard.${mark}`, { letter: name });
    const names = suggestedBy(letter).map(isolate);
    return names.length > 0 ? t('keyboard.suggested', { letter: name, names }) : name;
  }

  return (
    <div
      role="group"
      aria-label={t('keyboard.label')}
      className={styles.keyboard}
      style={{ '--columns': columns, '--rows': rows.length } as CSSProperties}
    >
      {rows.map((row) => (
        <div key={row[0]} className={styles.row} data-wide={row.length > columns - 2}>
          {row.map((letter) => (
            <button
              key={letter}
              type="button"
              className={styles.key}
              aria-label={labelOf(letter)}
              aria-disabled={!onLetter || paused || marks.has(letter)}
              data-used={marks.has(letter)}
              data-lit={lit.includes(letter) && !marks.has(letter)}
              data-initials={suggestedBy(letter).map(initialOf).join('') || undefined}
              onClick={() => type(letter)}
            >
              <MarkedLetter letter={letter} language={alphabet.language} mark={marks.get(letter)} />
            </button>
          ))}
        </div>
      ))}
      {onLetter && (
        <>
          <p aria-live="polite" className={styles.notice}>
            {slip &&
              t(`keyboard.${slip.kind}`, {
                letter: letterName(slip.character ?? '', alphabet.language),
              })}
          </p>
          <OwnKeyboard onText={type} />
        </>
      )}
    </div>
  );
}
