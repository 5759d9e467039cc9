import { pathToFileURL } from 'node:url';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { Piscina } from 'piscina';
import type { ListedWord } from '../../dictionary';
import type { Judge } from '../judge';

export interface Assignment {
  folder: string;
  language: Language;
}

export interface Query {
  letters: string;
  typed: string;
}

/**
 * Each language has a thread of its own. Loading one then holds up no other, and ending the thread
 * is the only way to get WebAssembly's memory back.
 */
export function startHunspell(worker: string, assignment: Assignment): Judge {
  const thread = new Piscina<Query, ListedWord | null>({
    filename: pathToFileURL(worker).href,
    workerData: assignment,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: Infinity,
    recordTiming: false,
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  return {
    find: (letters, typed) => thread.run({ letters, typed }),
    close: () => thread.close(),
  };
}
