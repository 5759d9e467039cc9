import { useKeyDown } from '../../../../ui/use-key-down';
import { commandOf } from './keys';

const usesArrows = '[tabindex="0"], [role="application"]';

/** For a screen whose clock is running: an arrow key leads onto the board, without any tabbing. */
export function useArrowsToBoard(): void {
  useKeyDown((event) => {
    const { target } = event;
    if (commandOf(event)?.type !== 'go') return;
    if (target instanceof Element && target.closest(usesArrows)) return;
    const cursor = document.querySelector<SVGElement>('[data-island][tabindex="0"]');
    if (!cursor) return;
    event.preventDefault();
    cursor.focus({ preventScroll: true });
  });
}
