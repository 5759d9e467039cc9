import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { OpenDictionary } from '../dictionary';
import { findRow } from '../sorted-table';

/** The sorted tables that the build derives. */
export const englishFiles = {
  /** Letters; their spellings, where those differ; the key of their definition. */
  words: 'en/words.tsv',
  /** A base form and its part of speech, as `clock:noun`; the definition. */
  definitions: 'en/definitions.tsv',
};

export async function openEnglish(folder: string): Promise<OpenDictionary['find']> {
  const read = (file: string): Promise<Buffer> => readFile(join(folder, file));
  const words = await read(englishFiles.words);
  const definitions = await read(englishFiles.definitions);

  function define(letters: string, key: string): string | null {
    const [definition] = findRow(definitions, key) ?? [];
    const [base = letters] = key.split(':');
    if (definition === undefined) return null;
    return base === letters ? definition : `${base}: ${definition}`;
  }

  return (letters) => {
    const row = findRow(words, letters);
    if (!row) return Promise.resolve(null);
    const [spellings, definitionKey = ''] = row;
    return Promise.resolve({
      spellings: spellings ? spellings.split(',') : [letters],
      definition: define(letters, definitionKey),
    });
  };
}
