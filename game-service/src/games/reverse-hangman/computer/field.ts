import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import { seededRandom } from '../../random';
import { remember } from '../../remember';
import { distinctLettersIn, spelledWith, type Position } from './position';

/** Indexes into a field, in rising order, and so the likeliest words first. */
export type Words = readonly number[];

/** Room for sums, so that a search need allocate none. `count` and `setWeights` are zero between uses. */
type Scratch = Record<'seen' | 'count', Int32Array> &
  Record<'total' | 'heaviest' | 'risks' | 'costs' | 'setWeights', Float64Array>;

/**
 * The words of one length and one count of distinct letters, laid out for speed. A letter is an
 * index into `letters`. A *reveal* is what a hit shows: one letter, and the places that it fills.
 */
export interface Field {
  letters: readonly Letter[];
  distinct: number;
  /** The likeliest first. Equals are shuffled, so that the start of any list is a fair sample. */
  entries: readonly LexiconEntry[];
  weights: Float64Array;
  /** For each word in turn, the reveals of its `distinct` letters. */
  reveals: Int32Array;
  /** By reveal. */
  letterOf: Uint8Array;
  /** Each reveal's number, by its code. */
  revealNumbers: ReadonlyMap<number, number>;
  /** By word. Words with the same letters share one, since crossing out cannot tell them apart. */
  letterSets: Int32Array;
  scratch: Scratch;
}

/** How likely a wordmaster is to choose a word, by its rarity. All common words are alike. */
const weightsByRarity = [1, 1, 1, 0.05, 0.02, 0.005];

/** Numbers keys from 0, in the order in which they are first seen. */
const numberOf = (numbers: Map<number, number>, key: number): number =>
  numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;

/** A reveal's code is its letter, plus this many for each place as a binary digit. */
const firstPlace = 64;

/** With more places, a code would be too large to be exact. */
const maxPlaces = 46;

function revealCodesIn(places: Iterable<Letter | null>, letters: readonly Letter[]): number[] {
  const held: number[] = [];
  const codes: number[] = [];
  let digit = firstPlace;
  for (const place of places) {
    const letter = place === null ? -1 : letters.indexOf(place);
    if (letter >= 0) {
      const nth = held.includes(letter) ? held.indexOf(letter) : held.push(letter) - 1;
      codes[nth] = (codes[nth] ?? letter) + digit;
    }
    digit *= 2;
  }
  return codes;
}

export function layOut(words: readonly LexiconEntry[], letters: readonly Letter[]): Field {
  const random = seededRandom(words.length);
  const entries = words
    .map((entry) => ({ entry, rank: entry.rarity + random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
  const revealNumbers = new Map<number, number>();
  const setNumbers = new Map<number, number>();
  const digits = letters.map((_letter, index) => 2 ** index);
  const reveals: number[] = [];
  const letterOf: number[] = [];

  const letterSets = entries.map((entry) => {
    let set = 0;
    for (const code of revealCodesIn(entry.letters, letters)) {
      const reveal = numberOf(revealNumbers, code);
      reveals.push(reveal);
      set += digits[(letterOf[reveal] ??= code % firstPlace)] ?? 0;
    }
    return numberOf(setNumbers, set);
  });
  return {
    letters,
    distinct: reveals.length / Math.max(entries.length, 1),
    entries,
    weights: new Float64Array(entries.map(({ rarity }) => weightsByRarity[rarity] ?? 0)),
    reveals: new Int32Array(reveals),
    letterOf: new Uint8Array(letterOf),
    revealNumbers,
    letterSets: new Int32Array(letterSets),
    scratch: {
      seen: new Int32Array(letterOf.length),
      count: new Int32Array(letterOf.length),
      total: new Float64Array(letterOf.length),
      heaviest: new Float64Array(letterOf.length),
      risks: new Float64Array(letters.length),
      costs: new Float64Array(letters.length),
      setWeights: new Float64Array(entries.length),
    },
  };
}

/** By a lexicon's words of one shape, and then by the number of keys, which matches may differ in. */
const fieldsOf = remember<readonly LexiconEntry[], [], Map<number, Field>>(() => new Map());

/** One place for each letter, and none for a space or a hyphen. */
const placesIn = ({ pattern, alphabet }: Position): (Letter | null)[] =>
  pattern.filter((cell) => cell === null || alphabet.letters.includes(cell));

/** The field of a position's shape. It is laid out once, and lasts as long as the lexicon does. */
export function fieldFor(position: Position, lexicon: Pick<Lexicon, 'withShape'>): Field {
  const places = placesIn(position).length;
  const words = places > maxPlaces ? [] : lexicon.withShape(places, distinctLettersIn(position));
  const { letters } = position.alphabet;
  const fields = fieldsOf(words);
  const field = fields.get(letters.length) ?? layOut(words.filter(spelledWith(letters)), letters);
  fields.set(letters.length, field);
  return field;
}

/** The words that fit all that the guesser has seen. */
export function wordsThatFit(field: Field, position: Position): Words {
  const { reveals, distinct, entries } = field;
  const shown = revealCodesIn(placesIn(position), field.letters);
  // A word fits if its reveals add up to the number shown, and none of them is ruled out.
  const ruledOut = field.letters.map((letter) =>
    position.guessed.includes(letter) ? -distinct - 1 : 0,
  );
  const scores = new Int8Array(field.letterOf).map((letter) => ruledOut[letter] ?? 0);
  for (const code of shown) {
    const reveal = field.revealNumbers.get(code);
    if (reveal === undefined) return [];
    scores[reveal] = 1;
  }

  const words: number[] = [];
  for (let word = 0, at = 0; word < entries.length; word++) {
    let score = 0;
    for (const end = at + distinct; at < end; at++) score += scores[reveals[at] ?? 0] ?? 0;
    if (score === shown.length) words.push(word);
  }
  return words;
}
