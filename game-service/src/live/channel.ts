/** Passes events to those who listen under the same key. */
export interface Channel<Event> {
  publish(key: string, event: Event): void;
  /** Resolves, once events are heard, to the function that stops listening. */
  subscribe(key: string, listener: (event: Event) => void): Promise<() => void>;
}

/** Gives events that tell how things stand under a key. Listeners ignore what they know already. */
export type CatchUp<Event> = (key: string) => Promise<Event[]>;

export function createChannel<Event>(): Channel<Event> {
  const listeners = new Map<string, Set<(event: Event) => void>>();
  return {
    publish(key, event) {
      for (const listener of listeners.get(key) ?? []) listener(event);
    },
    subscribe(key, listener) {
      const group = listeners.get(key) ?? new Set();
      listeners.set(key, group.add(listener));
      return Promise.resolve(() => {
        if (group.delete(listener) && group.size === 0) listeners.delete(key);
      });
    },
  };
}
