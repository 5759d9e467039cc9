// What he expects of each unused letter.
import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Spelling } from './spelling';
import { wordsIn, type Part } from './words';

export interface Odds {
  letter: Letter;
  /** That it is in the secret. */
  chance: number;
  /** How many blanks it fills, on average. */
  blanks: number;
}

export type Weigh = (entry: LexiconEntry) => number;

export function byWords({ fitting }: Part, unused: readonly Letter[], weigh: Weigh): Odds[] {
  const odds = new Map(unused.map((letter) => [letter, { letter, chance: 0, blanks: 0 }]));
  let total = 0;
  for (const entry of fitting) {
    const { letters } = entry;
    const weight = weigh(entry);
    total += weight;
    for (let place = 0; place < letters.length; place++) {
      const sums = odds.get(letters.charAt(place));
      if (!sums) continue;
      sums.blanks += weight;
      if (letters.indexOf(sums.letter) === place) sums.chance += weight;
    }
  }
  return [...odds.values()].map(({ letter, chance, blanks }) => ({
    letter,
    chance: chance / total,
    blanks: blanks / total,
  }));
}

/** Of stretches that have nothing to do with each other, with the letters in the same order. */
export const together = (stretches: Odds[][], unused: readonly Letter[]): Odds[] =>
  unused.map((letter, index) => ({
    letter,
    chance: 1 - stretches.reduce((none, odds) => none * (1 - (odds[index]?.chance ?? 0)), 1),
    blanks: stretches.reduce((sum, odds) => sum + (odds[index]?.blanks ?? 0), 0),
  }));

export function bySpelling(
  { cells }: Part,
  unused: readonly Letter[],
  spelling: Spelling,
  { letters }: Alphabet,
): Odds[] {
  const blanks = wordsIn(cells).flatMap((word) => spelling.oddsFor(word, unused));
  const oddsAt = (blank: Float64Array): Odds[] =>
    unused.map((letter) => {
      const chance = blank[letters.indexOf(letter)] ?? 0;
      return { letter, chance, blanks: chance };
    });
  return together(blanks.map(oddsAt), unused);
}
