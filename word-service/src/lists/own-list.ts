import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { LRUCache } from 'lru-cache';
import type { OpenDictionary } from '../dictionary';
import { findRow } from '../sorted-table';
import { sizeOf, type Tables } from './tables';

export interface OwnList extends OpenDictionary {
  /** One spelling a line, in the order of the file. */
  words(): Promise<Buffer>;
}

export const isOwnList = (dictionary: OpenDictionary): dictionary is OwnList =>
  'words' in dictionary;

/** Makes a dictionary of a list. Its tables are loaded when they are needed, and kept for a while. */
export type OpenList = (about: Dictionary, load: () => Promise<Tables>) => OwnList;

const cacheBytes = 192 * 1024 * 1024;
const idleMs = 10 * 60_000;

export function createListOpener(): OpenList {
  const cache = new LRUCache<string, Tables, () => Promise<Tables>>({
    maxSize: cacheBytes,
    sizeCalculation: (tables) => sizeOf(tables) + 4096,
    ttl: idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    ignoreFetchAbort: true,
    fetchMethod: (_revision, _stale, { context: load }) => load(),
  });

  return (about, load) => {
    const tables = (): Promise<Tables> => cache.forceFetch(about.revision, { context: load });
    return {
      about,
      async find(letters) {
        const { lexicon, spellings } = await tables();
        if (!findRow(lexicon, letters)) return null;
        return { spellings: findRow(spellings, letters) ?? [letters], definition: null };
      },
      lexicon: async () => (await tables()).lexicon,
      words: async () => (await tables()).words,
      outside: null,
    };
  };
}
