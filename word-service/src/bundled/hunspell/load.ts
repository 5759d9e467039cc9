import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { findRow, rowsAround } from '../../sorted-table';
import { files } from '../files';
import type { Find } from '../judge';
import { accents, canBeSpoken } from './habits';
import type { Speller } from './speller';

/** A word letter by letter, each as it is written. The "e" of an "œ" is the empty string. */
type Written = string[];

/** `letters`, written like `model` for as long as the two have the same letters. */
function writtenLike(model: string, letters: string, language: Language): Written {
  const alphabet = alphabetOf(language);
  const written: Written = [];
  let mark = '';
  for (const character of model.toLocaleLowerCase(language)) {
    const folded = fold(character, alphabet)?.letters ?? [];
    if (!letters.startsWith(folded.join(''), written.length)) break;
    written.push(...folded.map((_letter, index) => (index === 0 ? mark + character : '')));
    mark = folded.length === 0 ? character : '';
  }
  return [...written, ...Array.from(letters.slice(written.length))];
}

/**
 * Ways to spell folded letters, the likeliest first: like each of the `relatives`, which start with
 * the same letters, and then with one and with two letters written otherwise.
 */
function* variantsOf(letters: string, relatives: string[], language: Language): Generator<string> {
  const options = accents[language] ?? {};
  const seen = new Set<string>();

  function* changesOf(word: Written): Generator<Written> {
    for (let at = letters.length - 1; at >= 0; at--) {
      const letter = letters.charAt(at);
      for (const option of [letter, ...(options[letter] ?? [])]) yield word.with(at, option);
    }
  }

  let words: Iterable<Written>[] = [
    [...relatives, letters].map((model) => writtenLike(model, letters, language)),
  ];
  for (let changes = 0; changes <= 2; changes++) {
    const next: Iterable<Written>[] = [];
    for (const group of words) {
      for (const word of group) {
        const spelling = word.join('');
        if (seen.has(spelling)) continue;
        seen.add(spelling);
        next.push(changesOf(word));
        yield spelling;
      }
    }
    words = next;
  }
}

/** Keeps a refusal quick. Hunspell can take 10 ms over each spelling of a long compound. */
const maxVariantsOf = (letters: string): number => (letters.length > 24 ? 3 : 60);
const relativesEachWay = 4;

/** Hunspell judges spellings. This finds the spelling that goes with a word's letters. */
export async function loadHunspell(
  folder: string,
  language: Language,
  speller: Speller,
): Promise<Find> {
  const spellings = await readFile(join(folder, files.spellings));
  const refused = await readFile(join(folder, files.refused));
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
