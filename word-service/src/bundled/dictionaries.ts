import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import * as z from 'zod';
import { asShown } from '../definitions';
import { inLanguage, type OpenDictionary, type DictionarySource } from '../dictionary';
import type { OutsideDictionary } from '../outside/outside-dictionary';
import { findRow } from '../sorted-table';
import { categoryFile, categoryMeaningsFile, files, indexFile, type Entry } from './files';
import { hunspellJudges } from './hunspell/thread';
import { inThisThread, type Find, type Judge } from './judge';
import { keepLoaded } from './loaded';

/** For a dictionary whose every word, and its meaning, is in a table. */
export async function loadTables(folder: string): Promise<Find> {
  const words = await readFile(join(folder, files.words));
  const definitions = await readFile(join(folder, files.definitions));

  function define(letters: string, key: string): string | null {
    const [definition] = findRow(definitions, key) ?? [];
    const [base = letters] = key.split(':');
    if (definition === undefined) return null;
    return asShown(letters, base, definition);
  }

  return (letters) => {
    const row = findRow(words, letters);
    if (!row) return null;
    const [spellings, definitionKey = ''] = row;
    return {
      spellings: spellings ? spellings.split(',') : [letters],
      definition: define(letters, definitionKey),
    };
  };
}

/** What a word or phrase means in one of the dictionary's categories: "calf" is no animal in `body`. */
export async function meaningIn(
  folder: string,
  category: string,
  letters: string,
): Promise<string | null> {
  const meanings = await readFile(join(folder, categoryMeaningsFile(category)));
  return findRow(meanings, letters)?.[0] ?? null;
}

export const bundledSettings = z.object({
  /** How many of Hunspell's, at some 15 MB each, stay loaded when they are no longer in use. */
  LOADED_LANGUAGES: z
    .string()
    .regex(/^[1-9]\d?$/, 'must be a whole number from 1 to 99')
    .transform(Number)
    .default(5),
});

export async function openBundled(
  dist: string,
  outsideFor: (language: Language) => OutsideDictionary | null,
  maxThreads: number,
): Promise<DictionarySource & { close(): Promise<void> }> {
  const root = join(dist, 'dictionaries');
  const entries = JSON.parse(await readFile(join(root, indexFile), 'utf8')) as Entry[];

  const startHunspell = hunspellJudges(join(dist, 'spelling-worker.js'));

  function load({ id, language, judge }: Entry): Judge {
    const folder = join(root, id);
    switch (judge) {
      case 'hunspell':
        return startHunspell({ folder, language });
      case 'trie':
        return inThisThread(
          import('./trie/load').then(({ loadTrie }) => loadTrie(folder, language)),
        );
      default:
        return inThisThread(loadTables(folder));
    }
  }

  const threads = keepLoaded(load, maxThreads);
  const others = keepLoaded(load, entries.length);

  const dictionaries = entries.map((entry): OpenDictionary => {
    const { judge, ...about } = entry;
    // A list of terms would lose its point if any word of the language could be added to it.
    const outside = entry.id === entry.language ? outsideFor(entry.language) : null;
    return {
      about: {
        ...about,
        ...inLanguage(entry.language),
        origin: 'bundled',
        outside: outside !== null,
        expiresAt: null,
      },
      find: async (letters, typed) =>
        (judge === 'hunspell' ? threads : others).use(entry).find(letters, typed),
      lexicon: () => readFile(join(root, entry.id, files.lexicon)),
      forms: () => readFile(join(root, entry.id, files.forms)),
      category: async (id) =>
        entry.categories.includes(id) ? readFile(join(root, entry.id, categoryFile(id))) : null,
      meaningIn: async (id, letters) =>
        entry.categories.includes(id) ? meaningIn(join(root, entry.id), id, letters) : null,
      outside,
    };
  });

  return {
    list: () => Promise.resolve(dictionaries.map(({ about }) => about)),
    open: (id) => Promise.resolve(dictionaries.find(({ about }) => about.id === id) ?? null),
    async close() {
      await Promise.all([threads.close(), others.close()]);
    },
  };
}
