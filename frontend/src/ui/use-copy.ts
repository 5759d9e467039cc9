import { useState } from 'react';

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
