import { useRef, type MouseEvent, type MouseEventHandler } from 'react';

const samePlacePx = 12;

/**
 * A capturing handler that swallows the second half of a double click. The server answers within
 * the gap, so that half would land on whatever the first one brought up. Phones also count quick
 * taps on neighbouring keys as a series, which is why the place matters.
 */
export function useSecondClickGuard(): MouseEventHandler {
  const last = useRef<Pick<MouseEvent, 'clientX' | 'clientY'>>(null);

  return (event) => {
    const { clientX, clientY } = last.current ?? event;
    last.current = { clientX: event.clientX, clientY: event.clientY };
    const distance = Math.hypot(event.clientX - clientX, event.clientY - clientY);
    if (event.detail > 1 && distance < samePlacePx) {
      event.preventDefault();
      event.stopPropagation();
    }
  };
}
