import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { inLanguage, type OpenDictionary, type Shelf } from '../dictionary';
import type { OutsideDictionary } from '../outside/outside-dictionary';
import { openEnglish } from './english';
import { indexFile, lexiconFile, type Entry } from './files';

export async function openBundled(
  dist: string,
  outsideFor: (language: Language) => OutsideDictionary | null,
): Promise<Shelf & { close(): Promise<void> }> {
  const folder = join(dist, 'dictionaries');
  const entries = JSON.parse(await readFile(join(folder, indexFile), 'utf8')) as Entry[];
  const find = await openEnglish(folder);
  const dictionaries = entries.map((entry): OpenDictionary => {
    const outside = outsideFor(entry.language);
    return {
      about: {
        ...entry,
        ...inLanguage(entry.language),
        categories: [],
        origin: 'bundled',
        outside: outside !== null,
        expiresAt: null,
      },
      find,
      lexicon: () => readFile(join(folder, entry.id, lexiconFile)),
      outside,
    };
  });
  return {
    list: () => Promise.resolve(dictionaries.map(({ about }) => about)),
    open: (id) => Promise.resolve(dictionaries.find(({ about }) => about.id === id) ?? null),
    close: () => Promise.resolve(),
  };
}
