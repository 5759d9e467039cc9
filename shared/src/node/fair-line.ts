import { ProblemError } from '../problems';

/** Shares something scarce, such as a pool of threads: callers are served in turn, one task each. */
export interface FairLine {
  /** A caller's own tasks begin in the order given. One more than `perCaller` is `rate-limited`. */
  run<Value>(caller: string, task: () => Promise<Value>): Promise<Value>;
}

export interface FairLineOptions {
  /** What the tasks are, in the plural, for the refusal. */
  what: string;
  atOnce: number;
  /** The most tasks that one caller may have waiting or running. */
  perCaller: number;
}

interface Place {
  waiting: (() => void)[];
  running: number;
}

export function createFairLine({ what, atOnce, perCaller }: FairLineOptions): FairLine {
  /** In the order of their turns. */
  const places = new Map<string, Place>();
  let running = 0;

  /** Who has the fewest tasks running goes first, so that slow tasks cannot collect every thread. */
  function callNext(): void {
    if (running >= atOnce) return;
    let next: Place | undefined;
    for (const place of places.values()) {
      if (place.waiting.length > 0 && place.running < (next?.running ?? Infinity)) next = place;
      if (next?.running === 0) break;
    }
    if (!next) return;
    running++;
    next.running++;
    next.waiting.shift()?.();
  }

  return {
    async run(caller, task) {
      const place = places.get(caller) ?? { waiting: [], running: 0 };
      if (place.waiting.length + place.running >= perCaller) {
        throw new ProblemError('rate-limited', `Too many ${what} at once. Try again in a moment.`, {
          retryAfterSeconds: 1,
        });
      }
      places.set(caller, place);
      await new Promise<void>((begin) => {
        place.waiting.push(begin);
        callNext();
      });
      try {
        return await task();
      } finally {
        running--;
        place.running--;
        places.delete(caller);
        if (place.waiting.length + place.running > 0) places.set(caller, place);
        callNext();
      }
    },
  };
}
