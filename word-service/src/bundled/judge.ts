import type { ListedWord, OpenDictionary } from '../dictionary';

/** Says which words a bundled dictionary has. It starts to load when it is made. */
export interface Judge {
  find: OpenDictionary['find'];
  /** Answers what it has been asked, and then gives its memory back. */
  close(): Promise<void>;
}

export type Find = (letters: string, typed: string) => ListedWord | null;

/** For words that load in milliseconds, and so need no thread of their own. */
export const inThisThread = (loading: Promise<Find>): Judge => ({
  find: async (letters, typed) => (await loading)(letters, typed),
  close: () => Promise.resolve(),
});
