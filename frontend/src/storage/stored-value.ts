export interface StoredValue<Value> {
  get: () => Value | undefined;
  set: (value: Value) => void;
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

  function read(): Value | undefined {
    try {
      return (JSON.parse(globalThis[area].getItem(key) ?? 'null') as Value | null) ?? undefined;
    } catch {
      return undefined;
    }
  }

  return {
    // While there is none, another tab may yet store one.
    get: () => (current ??= read()),
    set(value) {
      current = value;
      try {
        globalThis[area].setItem(key, JSON.stringify(value));
      } catch {
        // `current` stands in for it.
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
