import { useSyncExternalStore } from 'react';
import type { StoredValue } from './stored-value';

export const useStored = <Value>(stored: StoredValue<Value>): Value | undefined =>
  useSyncExternalStore(stored.subscribe, stored.get);
