import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useKeyDown, useTimeout } from '../../platform/hooks';
import { isolate } from '../../platform/i18n/format';
import { Icon } from '../../ui/icon';
import { columnsOf, keyRows } from './key-rows';
import styles from './keyboard.module.css';
import { MarkedLetter, type Mark } from './marked-letter';
import { sift, textAdded, textPressed, type Slip } from './typing';
import { useSwipe } from './use-swipe';
import { capital, letterName } from './writing';

/**
 * Takes letters from the device's keyboard. Plain keys are heard anywhere on the page. Dead keys,
 * input methods and a phone's keyboard only write into a text field, so this key is one.
 */
function OwnKeyboard({ onText }: { onText: (text: string) => void }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const composed = useRef('');

  useKeyDown((event) => {
    if (event.key === 'Dead' || event.key === 'Process') field.current?.focus();
    const text = textPressed(event);
    // A letter would start the search as you type that some browsers have.
    if (/\p{L}/u.test(text)) event.preventDefault();
    if (text) onText(text);
  });

  function read(input: HTMLInputElement, composing: boolean): void {
    const text = textAdded(composed.current, input.value);
    if (text) onText(text);
    if (!composing) input.value = '';
    composed.current = input.value;
  }

  return (
    <span className={styles.own}>
      <Icon name="keyboard" />
      <input
        ref={field}
        aria-label={t('keyboard.own')}
        title={t('keyboard.own')}
        autoComplete="off"
        autoCapitalize="none"
        autoCorrect="off"
        spellCheck={false}
        onInput={(event) => read(event.currentTarget, event.nativeEvent.isComposing)}
        onCompositionEnd={(event) => read(event.currentTarget, false)}
      />
    </span>
  );
}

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
  /** The keys that one stroke went over, in order. It may name a key twice, or a marked one. */
  onSwipe?: (letters: Letter[]) => void;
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
  onSwipe,
}: KeyboardProps): ReactNode {
  const { t } = useTranslation();
  const rows = keyRows(alphabet);
  const columns = columnsOf(rows);
  const [slip, setSlip] = useState<Slip>();
  const { handlers, touched, trail } = useSwipe(onSwipe);

  useTimeout(() => setSlip(undefined), noticeMs, slip);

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
      {...handlers}
      style={{ ...handlers.style, '--columns': columns, '--rows': rows.length } as CSSProperties}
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
              data-letter={letter}
              data-used={marks.has(letter)}
              data-lit={[...lit, ...touched].includes(letter) && !marks.has(letter)}
              data-initials={suggestedBy(letter).map(initialOf).join('') || undefined}
              onClick={() => type(letter)}
            >
              <MarkedLetter letter={letter} language={alphabet.language} mark={marks.get(letter)} />
            </button>
          ))}
        </div>
      ))}
      {trail}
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
