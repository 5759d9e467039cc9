import { useEffect, useEffectEvent } from 'react';

/** Hears a key anywhere on the page, except in a field or a dialog. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(onKeyDown);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { target } = event;
      if (!(target instanceof Element && target.closest('input, textarea, select, dialog')))
        hear(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
