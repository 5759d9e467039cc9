// Names that capitals do not give away: in German, and in the scripts that have none.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { readHunspellFile } from '../../src/bundled/hunspell/speller';
import type { Stem, Stems } from './stems';

const latinLetters = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');

/** The countries whose names are one word. */
export function countriesIn(language: Language): string[] {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  return latinLetters
    .flatMap((first) => latinLetters.flatMap((second) => names.of(first + second) ?? []))
    .filter((name) => !name.includes(' '));
}

/** Their dictionaries give a capital to names alone. */
const witnesses: Language[] = ['nl', 'sv', 'da', 'fr', 'cs'];

/** Whether these flags give a word no ending but "s" or the "er" of "Londoner", and let it form compounds at most. */
const hardlyInflected = /^[SRMmij]*$/;

/** German gives names and nouns a capital alike, so other languages are asked how they write one. */
export function germanNames({ words }: Stems): string[] {
  const isSuspect = ({ word, flags }: Stem): boolean =>
    /^\p{Lu}/u.test(word) && hardlyInflected.test(flags);
  const ordinary = new Set(
    words.filter((stem) => !isSuspect(stem)).map(({ word }) => word.toLowerCase()),
  );
  const suspects = words.filter(
    (stem) => isSuspect(stem) && !ordinary.has(stem.word.toLowerCase()),
  );

  const votes = new Map(suspects.map(({ word }) => [word.toLowerCase(), 0]));
  for (const language of witnesses) {
    for (const word of new Set(
      readHunspellFile(language, 'index.dic')
        .toString()
        .match(/^[^\s/]+/gm),
    )) {
      const lower = word.toLowerCase();
      const count = votes.get(lower);
      if (count !== undefined) votes.set(lower, count + (word === lower ? -1 : 1));
    }
  }
  // Places form compounds as nouns do, and so it takes more to tell them.
  return suspects
    .filter(
      ({ word, flags }) => (votes.get(word.toLowerCase()) ?? 0) > (flags.includes('m') ? 1 : 0),
    )
    .map(({ word }) => word);
}
