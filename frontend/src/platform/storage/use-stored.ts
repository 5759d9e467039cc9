import { useSyncExternalStore } from 'react';
import { storedValue, type StoredValue } from './stored-value';

export const useStored = <Value>(stored: StoredValue<Value>): Value | undefined =>
  useSyncExternalStore(stored.subscribe, stored.get);

/** A hook for the options last chosen in this browser, and a way to change some. */
export function remembered<Options extends object>(
  name: string,
  defaults: Options,
): () => [Options, (change: Partial<Options>) => void] {
  const stored = storedValue<Partial<Options>>('localStorage', name);
  return function useOptions() {
    const chosen = useStored(stored);
    return [{ ...defaults, ...chosen }, (change) => stored.set({ ...chosen, ...change })];
  };
}
