import { pathToFileURL } from 'node:url';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { Piscina } from 'piscina';
import type { ListedWord } from '../../dictionary';
import type { Judge } from '../judge';

export interface Assignment {
  folder: string;
  language: Language;
}

export interface Query extends Assignment {
  letters: string;
  typed: string;
}

/**
 * Gives judges that share one thread, since a thread costs more memory than most languages do. A
 * closed judge leaves its room to the next, and the last one ends the thread, which is the only way
 * to get WebAssembly's memory back.
 */
export function hunspellJudges(worker: string): (assignment: Assignment) => Judge {
  let shared: { thread: Piscina<Query | Assignment, ListedWord | null>; judges: number } | null =
    null;

  return (assignment) => {
    const current = (shared ??= {
      thread: new Piscina({
        filename: pathToFileURL(worker).href,
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: Infinity,
        recordTiming: false,
        // A thread that waits on atomics collects no garbage while it is idle.
        atomics: 'disabled',
        resourceLimits: { maxYoungGenerationSizeMb: 2 },
      }),
      judges: 0,
    });
    current.judges++;
    return {
      find: (letters, typed) => current.thread.run({ ...assignment, letters, typed }),
      async close() {
        if (--current.judges > 0) {
          await current.thread.run(assignment, { name: 'unload' });
          return;
        }
        shared = null;
        await current.thread.close();
      },
    };
  };
}
