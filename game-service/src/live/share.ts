import type { StopWatching } from './feed';

export interface Shared<Value> {
  value: Value;
  close: StopWatching;
}

/** All who ask under one key at the same time get one thing. It closes when the last of them does. */
export function shareByKey<Value>(
  open: (key: string) => Promise<Shared<Value>>,
): (key: string) => Promise<Shared<Value>> {
  const shares = new Map<string, { users: number; opened: Promise<Shared<Value>> }>();
  return async (key) => {
    const share = shares.get(key) ?? { users: 0, opened: open(key) };
    shares.set(key, share);
    share.users++;
    const isLast = (): boolean => --share.users === 0 && shares.delete(key);
    try {
      const { value, close } = await share.opened;
      return { value, close: () => (isLast() ? close() : undefined) };
    } catch (error) {
      isLast();
      throw error;
    }
  };
}
