import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';

/** The value, once it has stayed the same for a while. */
export function useDebounced<Value>(value: Value, delayMs: number): Value {
  const [settled, setSettled] = useState(value);
  useTimeout(() => setSettled(value), delayMs, value);
  return settled;
}

/** Calls back once, unless the delay is null. Another delay or `key` starts the wait afresh. */
export function useTimeout(callback: () => void, delayMs: number | null, key?: unknown): void {
  const onTime = useEffectEvent(callback);
  useEffect(() => {
    if (delayMs === null) return undefined;
    const timer = setTimeout(() => onTime(), delayMs);
    return () => clearTimeout(timer);
  }, [delayMs, key]);
}

/** Hears a key anywhere on the page, except in a field, or while a dialog is open. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void): void {
  const hear = useEffectEvent(onKeyDown);
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { target } = event;
      const isTaken =
        target instanceof Element && target.closest('input, textarea, select, dialog');
      // The focus leaves a dialog when the control that had it goes.
      if (!isTaken && !document.querySelector('dialog[open]')) hear(event);
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}

export function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (listener: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', listener);
      return () => list.removeEventListener('change', listener);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => matchMedia(query).matches);
}

const tickMs = 200;

function subscribe(listener: () => void): () => void {
  const timer = setInterval(listener, tickMs);
  return () => clearInterval(timer);
}

/** A reading that changes with time. The component is drawn again only when it has changed. */
export const useTicking = <Reading>(read: () => Reading): Reading =>
  useSyncExternalStore(subscribe, read);
