import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { findRow, rowsAround } from '../../sorted-table';
import { files } from '../files';
import type { Find } from '../judge';
import { canBeSpoken } from './habits';
import { openSpeller } from './speller';
import { variantsOf } from './variants';

/** Keeps a refusal quick. Hunspell can take 10 ms over each spelling of a long compound. */
const maxVariantsOf = (letters: string): number => (letters.length > 24 ? 3 : 60);
const relativesEachWay = 4;

/** Hunspell judges spellings. This finds the spelling that goes with a word's letters. */
export async function loadHunspell(folder: string, language: Language): Promise<Find> {
  const spellings = await readFile(join(folder, files.spellings));
  const refused = await readFile(join(folder, files.refused));
  const speller = await openSpeller(language);
  const alphabet = alphabetOf(language);

  function search(letters: string): string | undefined {
    const relatives = rowsAround(spellings, letters, relativesEachWay).flatMap(([, row = '']) =>
      row.split(','),
    );
    let tried = 0;
    for (const variant of variantsOf(letters, relatives, language)) {
      const word = speller.accepted(variant);
      if (word !== undefined || ++tried === maxVariantsOf(letters)) return word;
    }
    return undefined;
  }

  function spell(letters: string, typed: string): string | undefined {
    const listed = findRow(spellings, letters)?.[0]?.split(',') ?? [];
    const asTyped = listed.find((word) => word.toLocaleLowerCase(language) === typed);
    return asTyped ?? speller.accepted(typed) ?? listed[0] ?? search(letters);
  }

  const isRefused = (letters: string): boolean => findRow(refused, letters) !== null;

  return (letters, typed) => {
    if (!canBeSpoken(letters, language) || isRefused(letters)) return null;
    const word = spell(letters, typed);
    if (word === undefined) return null;

    const bases = speller
      .stemsOf(word)
      .flatMap((stem) => fold(stem, alphabet)?.letters.join('') ?? []);
    return { spellings: [word], definition: null, bases };
  };
}
