import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '../../ui/icon';
import { useKeyDown } from '../../ui/use-key-down';
import styles from './keyboard.module.css';
import { textAdded, textPressed } from './typing';

/**
 * Takes letters from the device's keyboard. Plain keys are heard anywhere on the page. Dead keys,
 * input methods and a phone's keyboard only write into a text field, so this key is one.
 */
export function OwnKeyboard({ onText }: { onText: (text: string) => void }): ReactNode {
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
