import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { asShown } from '../definitions';
import { findRow } from '../sorted-table';
import { categoryMeaningsFile, files } from './files';
import type { Find } from './judge';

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
