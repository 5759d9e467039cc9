// How a language spells: how often each letter follows each pair, as learnt from its lexicon.
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';

export interface Spelling {
  /** For each blank of a word, how likely each letter of the alphabet is to fill it. */
  oddsFor(cells: readonly (string | null)[], unused: readonly Letter[]): Float64Array[];
}

/** How many sightings it takes for a longer context to count as much as the shorter one. */
const caution = 8;

/** Turns each row of counts into shares, leaning on the `shorter` context's where there are few. */
function toShares(counts: Float64Array, shorter: Float64Array, size: number): Float64Array {
  for (let row = 0; row < counts.length; row += size) {
    const total = counts.subarray(row, row + size).reduce((sum, count) => sum + count, caution);
    for (let at = row; at < row + size; at++)
      counts[at] = ((counts[at] ?? 0) + caution * (shorter[at % shorter.length] ?? 0)) / total;
  }
  return counts;
}

/** By three symbols in a row, how likely the third is. The last symbol is a word's edge. */
function learnTriples(words: readonly string[], { letters }: Alphabet): Float64Array {
  const edge = letters.length;
  const size = edge + 1;
  const symbols = new Map(letters.map((letter, symbol) => [letter, symbol]));
  const counts = [size, size ** 2, size ** 3].map((length) => new Float64Array(length));

  for (const word of words) {
    let triple = edge * size + edge;
    for (const character of `${word} `) {
      const symbol = symbols.get(character) ?? edge;
      triple = (triple % size ** 2) * size + symbol;
      for (const table of counts)
        table[triple % table.length] = (table[triple % table.length] ?? 0) + 1;
      if (symbol === edge) triple = edge * size + edge;
    }
  }
  const even: Float64Array = new Float64Array(size).fill(1 / size);
  return counts.reduce((shorter, table) => toShares(table, shorter, size), even);
}

function scaled(values: Float64Array): Float64Array {
  let total = 0;
  for (const value of values) total += value;
  for (let at = 0; at < values.length; at++) values[at] = (values[at] ?? 0) / total;
  return values;
}

export function learnSpelling(words: readonly string[], alphabet: Alphabet): Spelling {
  const { letters } = alphabet;
  const edge = letters.length;
  const size = edge + 1;
  const triples = learnTriples(words, alphabet);

  /** Carries the odds of each pair of neighbours one place on, or back, given what three places may hold. */
  function step(
    from: Float64Array,
    [a = [], b = [], c = []]: number[][],
    back: boolean,
  ): Float64Array {
    const to = new Float64Array(size ** 2);
    for (const first of a) {
      for (const second of b) {
        const earlier = first * size + second;
        for (const third of c) {
          const later = second * size + third;
          const odds = triples[earlier * size + third] ?? 0;
          if (back) to[earlier] = (to[earlier] ?? 0) + odds * (from[later] ?? 0);
          else to[later] = (to[later] ?? 0) + odds * (from[earlier] ?? 0);
        }
      }
    }
    return scaled(to);
  }

  return {
    // The forward-backward algorithm, so that a blank feels the whole word and not just its neighbours.
    oddsFor(cells, unused) {
      const open = unused.map((letter) => letters.indexOf(letter));
      const inside = cells.map((cell) => (cell === null ? open : [letters.indexOf(cell)]));
      const places = [[edge], [edge], ...inside, [edge]];
      const around = (place: number): number[][] => places.slice(place, place + 3);
      const anything: Float64Array = new Float64Array(size ** 2).fill(1);

      let before = anything;
      const befores = cells.map((_cell, place) => (before = step(before, around(place), false)));
      let after = anything;
      const odds: Float64Array[] = [];
      for (let place = cells.length - 1; place >= 0; place--) {
        after = step(after, around(place + 1), true);
        if (cells[place] !== null) continue;
        const byLetter = new Float64Array(edge);
        befores[place]?.forEach((share, pair) => {
          const symbol = pair % size;
          if (share > 0) byLetter[symbol] = (byLetter[symbol] ?? 0) + share * (after[pair] ?? 0);
        });
        odds.unshift(scaled(byLetter));
      }
      return odds;
    },
  };
}
