import { useEffect } from 'react';
import { commandOf } from './keys';

const usesArrows = 'input, textarea, select, dialog, [tabindex="0"], [role="application"]';

function enterBoard(event: KeyboardEvent): void {
  const { target } = event;
  if (commandOf(event)?.type !== 'go') return;
  if (target instanceof Element && target.closest(usesArrows)) return;
  const cursor = document.querySelector<SVGElement>('[data-island][tabindex="0"]');
  if (!cursor) return;
  event.preventDefault();
  cursor.focus({ preventScroll: true });
}

/** For a screen whose clock is running: an arrow key leads onto the board, without any tabbing. */
export function useArrowsToBoard(): void {
  useEffect(() => {
    addEventListener('keydown', enterBoard);
    return () => removeEventListener('keydown', enterBoard);
  }, []);
}
