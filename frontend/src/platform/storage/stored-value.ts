export interface StoredValue<Value> {
  get: () => Value | undefined;
  /** Undefined removes it. */
  set: (value: Value | undefined) => void;
  /** Also hears of changes made in another tab. */
  subscribe: (listener: () => void) => () => void;
}

/** JSON under one key. Where storage is blocked or full, the value lasts as long as the page. */
export function storedValue<Value>(
  area: 'localStorage' | 'sessionStorage',
  name: string,
): StoredValue<Value> {
  const key = `reverse-hangman:${name}`;
  const listeners = new Set<() => void>();
  let current: Value | undefined;
  let lastRead: string | null = null;

  return {
    get() {
      try {
        const text = globalThis[area].getItem(key);
        if (text !== lastRead) {
          lastRead = text;
          current = (JSON.parse(text ?? 'null') as Value | null) ?? undefined;
        }
      } catch {
        // `current` stands in for it.
      }
      return current;
    },
    set(value) {
      current = value;
      try {
        if (value === undefined) globalThis[area].removeItem(key);
        else globalThis[area].setItem(key, JSON.stringify(value));
        lastRead = globalThis[area].getItem(key);
      } catch {
        // `current` stands in for it.
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      const onStorage = (event: StorageEvent): void => {
        if (event.key === key || event.key === null) listener();
      };
      listeners.add(listener);
      addEventListener('storage', onStorage);
      return () => {
        listeners.delete(listener);
        removeEventListener('storage', onStorage);
      };
    },
  };
}
