import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import type { OpenDictionary } from '../dictionary';
import type { OutsideDictionary } from '../outside/outside-dictionary';
import { findRow } from '../sorted-table';

/** The sorted tables that the build derives, and the lexicon. */
export const englishFiles = {
  /** Letters; their spellings, where those differ; the key of their definition. */
  words: 'en/words.tsv',
  /** A base form and its part of speech, as `clock:noun`; the definition. */
  definitions: 'en/definitions.tsv',
  /** Letters alone. It also has words that the list lacks and the outside dictionary may know. */
  offensive: 'en/offensive.tsv',
  lexicon: 'en/lexicon.tsv',
};

export async function openEnglish(
  folder: string,
  outside: OutsideDictionary | null,
): Promise<OpenDictionary> {
  const read = (file: string): Promise<Buffer> => readFile(join(folder, file));
  const words = await read(englishFiles.words);
  const definitions = await read(englishFiles.definitions);
  const offensive = await read(englishFiles.offensive);

  function define(letters: string, key: string): string | null {
    const [definition] = findRow(definitions, key) ?? [];
    const [base = letters] = key.split(':');
    if (definition === undefined) return null;
    return base === letters ? definition : `${base}: ${definition}`;
  }

  return {
    id: 'en',
    name: 'English',
    alphabet: alphabetOf('en'),
    outside,
    find(letters) {
      const row = findRow(words, letters);
      if (!row) return null;
      const [spellings, definitionKey = ''] = row;
      return {
        spellings: spellings ? spellings.split(',') : [letters],
        definition: define(letters, definitionKey),
      };
    },
    isOffensive: (letters) => findRow(offensive, letters) !== null,
    lexicon: () => read(englishFiles.lexicon),
  };
}
