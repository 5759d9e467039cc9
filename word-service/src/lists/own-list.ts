import type { EntriesQuery, EntryPage } from '@reverse-hangman/shared/contracts/list-entries';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from '../catalogue';
import type { OpenDictionary } from '../dictionary';
import { findRow } from '../sorted-table';
import { entriesSpelled, entryLinesOf } from './entry';
import { asWritten, pageOfEntries } from './entry-pages';
import { sizeOf, type Tables } from './tables';

export interface OwnList extends OpenDictionary {
  /** One spelling a line, in the order of the file. */
  words(): Promise<Buffer>;
  /** One entry a line as it was written, with a tab before its clue. */
  written(): Promise<Buffer>;
  entries(query: EntriesQuery): Promise<EntryPage>;
}

export const isOwnList = (dictionary: OpenDictionary): dictionary is OwnList =>
  'words' in dictionary;

/** Throws `not-found` for a bundled dictionary too. */
export async function openOwnList(catalogue: Catalogue, id: string): Promise<OwnList> {
  const list = await catalogue.open(id);
  if (isOwnList(list)) return list;
  throw new ProblemError('not-found', 'Only an own list has entries.');
}

/** Makes a dictionary of a list. Its tables are loaded when they are needed, and kept for a while. */
export type OpenList = (about: Dictionary, load: () => Promise<Tables>) => OwnList;

const cacheBytes = 192 * 1024 * 1024;
const idleMs = 10 * 60_000;
/** Of one spelling, as "der See" and "die See" are. */
const mostNamesakes = 8;

export function createListOpener(): OpenList {
  const cache = new LRUCache<string, Tables, () => Promise<Tables>>({
    maxSize: cacheBytes,
    sizeCalculation: (tables) => sizeOf(tables) + 4096,
    ttl: idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: load }) => load(),
  });

  return (about, load) => {
    // An upload that is edited meanwhile gives its newer tables, which no other list may get.
    const key = `${about.id} ${about.revision}`;
    const tables = (): Promise<Tables> => cache.forceFetch(key, { context: load });
    return {
      about,
      async find(letters) {
        const { lexicon, spellings } = await tables();
        if (!findRow(lexicon, letters)) return null;
        return { spellings: findRow(spellings, letters) ?? [letters], definition: null };
      },
      lexicon: async () => (await tables()).lexicon,
      words: async () => (await tables()).words,
      written: async () => asWritten(await tables()),
      entries: async (query) => pageOfEntries(entryLinesOf(await tables()), query),
      entriesSpelled: async (spelling) => entriesSpelled(await tables(), spelling, mostNamesakes),
      outside: null,
    };
  };
}
