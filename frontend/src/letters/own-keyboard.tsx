import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../ui/icon';
import styles from './keyboard.module.css';
import { foreignLetterIn, lettersIn, textAdded, textPressed } from './typing';
import { letterName } from './writing';

const noticeMs = 4000;

interface OwnKeyboardProps {
  alphabet: Alphabet;
  /** Two letters that arrive together are refused, not played one after the other. */
  oneAtATime?: boolean;
  /** It stays, so that a phone keeps its keyboard open, but plays nothing. */
  paused?: boolean;
  onLetter: (letter: Letter) => void;
}

/**
 * Takes letters from the device's keyboard. Plain keys are heard anywhere on the page. Dead keys,
 * input methods and a phone's keyboard only write into a text field, so this key is one.
 */
export function OwnKeyboard({
  alphabet,
  oneAtATime,
  paused,
  onLetter,
}: OwnKeyboardProps): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const composed = useRef('');
  const [notice, setNotice] = useState<string>();

  useEffect(() => {
    const timer = setTimeout(() => setNotice(undefined), noticeMs);
    return () => clearTimeout(timer);
  }, [notice]);

  function refusalOf(letters: Letter[]): string | undefined {
    if (paused && letters.length > 0) return t('keyboard.paused');
    return oneAtATime && letters.length > 1 ? t('keyboard.several') : undefined;
  }

  function remarkOn(text: string): string | undefined {
    const foreign = foreignLetterIn(text, alphabet);
    if (foreign) return t('keyboard.foreign', { letter: letterName(foreign) });
    return /^\p{N}+$/u.test(text) ? t('keyboard.digit') : undefined;
  }

  /** Says whether the text held a letter. */
  function type(text: string): boolean {
    const letters = lettersIn(text, alphabet);
    const refusal = refusalOf(letters);
    if (text) setNotice(refusal ?? remarkOn(text));
    if (!refusal) for (const letter of letters) onLetter(letter);
    return letters.length > 0;
  }

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof Element && event.target.closest('input, dialog')) return;
    if (event.key === 'Dead' || event.key === 'Process') field.current?.focus();
    if (type(textPressed(event))) event.preventDefault();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  function read(input: HTMLInputElement, composing: boolean): void {
    type(textAdded(composed.current, input.value));
    if (!composing) input.value = '';
    composed.current = input.value;
  }

  return (
    <>
      <p aria-live="polite" className={styles.notice}>
        {notice}
      </p>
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
    </>
  );
}
