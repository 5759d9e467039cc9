import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { useEffect, useEffectEvent, useState } from 'react';
import { textPressed } from '../../../letters/typing';
import { slipIn, type Slip } from './slips';

const noticeMs = 3500;

function textOf(event: Event): string {
  const target = event.target instanceof Element ? event.target : null;
  if (target?.closest('dialog')) return '';
  if (event instanceof KeyboardEvent) return target?.closest('input') ? '' : textPressed(event);
  if (event instanceof InputEvent) return event.isComposing ? '' : (event.data ?? '');
  return target?.closest('button[data-used]')?.textContent ?? '';
}

/** The latest slip, for a few seconds. It listens beside the keyboard, which passes over these in silence. */
export function useSlip(alphabet: Alphabet, used: readonly Letter[]): Slip | null {
  const [slip, setSlip] = useState<Slip | null>(null);

  const hear = useEffectEvent((event: Event) => {
    // The second half of a double click is no slip.
    if (event instanceof MouseEvent && event.detail > 1) return;
    const text = textOf(event);
    if (text) setSlip(slipIn(text, alphabet, used));
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'beforeinput', 'click'])
      addEventListener(type, (event) => hear(event), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  useEffect(() => {
    const timer = setTimeout(() => setSlip(null), noticeMs);
    return () => clearTimeout(timer);
  }, [slip]);

  return slip;
}
