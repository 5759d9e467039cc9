import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './button';
import styles from './copy.module.css';
import { Icon } from './icon';
import { Spoken } from './notices';

type Field = HTMLInputElement | HTMLTextAreaElement;
type Standing = 'idle' | 'copied' | 'selected';

/** Says whether it worked. If not, the text is left selected. */
async function copyFrom(field: Field): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    const focused = document.activeElement;
    field.focus({ preventScroll: true });
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Plain HTTP has no other way.
    const copied = document.execCommand('copy');
    if (copied && focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    return copied;
  }
}

/** How the copying of `text` stands, and a way to copy it from the field that holds it. */
export function useCopy(text: string): [Standing, (field: Field | null) => void] {
  const [last, setLast] = useState<{ text: string; standing: Standing }>();
  return [
    last?.text === text ? last.standing : 'idle',
    (field) => {
      if (!field) return;
      void copyFrom(field).then((copied) =>
        setLast({ text, standing: copied ? 'copied' : 'selected' }),
      );
    },
  ];
}

/** Where a browser refuses to copy, the text appears in a field, selected. */
export function CopyButton({ text, label }: { text: string; label: string }): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);
  const [standing, copy] = useCopy(text);
  const byHand = standing === 'selected';

  return (
    <span className={styles.copy}>
      <Button look="quiet" onClick={() => copy(field.current)}>
        <Icon name={standing === 'copied' ? 'tick' : 'copy'} />
        {label}
      </Button>
      <Spoken role="status">{standing !== 'idle' && t(`copy.${standing}`)}</Spoken>
      <input
        ref={field}
        readOnly
        dir="ltr"
        className={byHand ? styles.shown : styles.hidden}
        tabIndex={byHand ? 0 : -1}
        aria-hidden={!byHand}
        aria-label={t('copy.field')}
        value={text}
      />
    </span>
  );
}

/** Some browsers read the file only after asking where to put it. */
const keptMs = 60_000;

/** Offers what the page holds as a download. */
export function saveFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), keptMs);
}
