import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import * as z from 'zod';
import { inLanguage, type OpenDictionary, type Shelf } from '../dictionary';
import type { OutsideDictionary } from '../outside/outside-dictionary';
import { categoryFile, files, indexFile, type Entry } from './files';
import { startHunspell } from './hunspell/thread';
import { inThisThread, type Judge } from './judge';
import { keepLoaded } from './loaded';
import { loadTables, meaningIn } from './tables';

export const bundledSettings = z.object({
  /** How many of Hunspell's, at some 30 MB each, stay loaded when they are no longer in use. */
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
): Promise<Shelf & { close(): Promise<void> }> {
  const root = join(dist, 'dictionaries');
  const entries = JSON.parse(await readFile(join(root, indexFile), 'utf8')) as Entry[];

  function load({ id, language, judge }: Entry): Judge {
    const folder = join(root, id);
    switch (judge) {
      case 'hunspell':
        return startHunspell(join(dist, 'spelling-worker.js'), { folder, language });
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
        judge && (judge === 'hunspell' ? threads : others).use(entry).find(letters, typed),
      lexicon: () => readFile(join(root, entry.id, files.lexicon)),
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
