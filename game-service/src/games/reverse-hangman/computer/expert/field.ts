import type { LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { seededRandom } from '../../../random';
import { fitsIn, type Position } from '../position';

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
  /** By word. Words with the same letters share one, since crossing out cannot tell them apart. */
  letterSets: Int32Array;
  scratch: Scratch;
}

/** How likely a wordmaster is to choose a word, by its rarity. All common words are alike. */
const weightsByRarity = [1, 1, 1, 0.05, 0.02, 0.005];

/** Numbers keys from 0, in the order in which they are first seen. */
function numbering(): (key: string) => number {
  const numbers = new Map<string, number>();
  return (key) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
}

function layOut(words: readonly LexiconEntry[], letters: readonly Letter[]): Field {
  const random = seededRandom(words.length);
  const entries = words
    .map((entry) => ({ entry, rank: entry.rarity + random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
  const [revealNumber, letterSetNumber] = [numbering(), numbering()];
  const reveals: number[] = [];
  const letterOf: number[] = [];

  const letterSets = Int32Array.from(entries, (entry) => {
    const places = new Map<Letter, string>();
    Array.from(entry.letters).forEach((letter, place) =>
      places.set(letter, `${places.get(letter) ?? letter} ${place}`),
    );
    for (const [letter, shown] of places) {
      const reveal = revealNumber(shown);
      reveals.push(reveal);
      letterOf[reveal] ??= letters.indexOf(letter);
    }
    return letterSetNumber([...places.keys()].sort().join(''));
  });
  return {
    letters,
    distinct: reveals.length / Math.max(entries.length, 1),
    entries,
    weights: Float64Array.from(entries, ({ rarity }) => weightsByRarity[rarity] ?? 0),
    reveals: Int32Array.from(reveals),
    letterOf: Uint8Array.from(letterOf),
    letterSets,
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

const fields = new WeakMap<readonly LexiconEntry[], Field>();

/** `words` all have one shape. Their field is laid out once, and lasts as long as they do. */
export function fieldOf(words: readonly LexiconEntry[], letters: readonly Letter[]): Field {
  const field = fields.get(words) ?? layOut(words, letters);
  fields.set(words, field);
  return field;
}

export function wordsThatFit({ entries }: Field, position: Position): Words {
  const fits = fitsIn(position);
  const words: number[] = [];
  entries.forEach(({ letters }, word) => fits.test(letters) && words.push(word));
  return words;
}

export const letterAt = (
  { reveals, letterOf, distinct }: Field,
  word: number,
  nth: number,
): number => letterOf[reveals[word * distinct + nth] ?? 0] ?? 0;

export function weigh({ weights }: Field, words: Words): number {
  let total = 0;
  for (const word of words) total += weights[word] ?? 0;
  return total;
}

/** By letter: the weight of the words that hold it. */
export function risksIn(field: Field, words: Words): number[] {
  const risks = field.letters.map(() => 0);
  for (const word of words) {
    const weight = field.weights[word] ?? 0;
    for (let nth = 0; nth < field.distinct; nth++) {
      const letter = letterAt(field, word, nth);
      risks[letter] = (risks[letter] ?? 0) + weight;
    }
  }
  return risks;
}

/** What guessing a letter leaves: the words without it, and those with it by what it shows. */
export function split(field: Field, words: Words, letter: number): { miss: Words; hits: Words[] } {
  const { reveals, letterOf, distinct } = field;
  const miss: number[] = [];
  const shown: number[] = [];
  const hits: number[][] = [];
  for (const word of words) {
    let at = word * distinct;
    const end = at + distinct;
    while (at < end && letterOf[reveals[at] ?? 0] !== letter) at++;
    if (at === end) {
      miss.push(word);
      continue;
    }
    const reveal = reveals[at] ?? 0;
    const group = hits[shown.indexOf(reveal)];
    if (group) group.push(word);
    else {
      shown.push(reveal);
      hits.push([word]);
    }
  }
  return { miss, hits };
}

/** The one set of letters to bet on when no life can be spared: a word that has it, and its weight. */
export function likeliestSet(field: Field, words: Words): { word: number; weight: number } {
  const {
    letterSets,
    weights,
    scratch: { setWeights },
  } = field;
  const likeliest = { word: 0, weight: 0 };
  for (const word of words) {
    const set = letterSets[word] ?? 0;
    const weight = (setWeights[set] = (setWeights[set] ?? 0) + (weights[word] ?? 0));
    if (weight <= likeliest.weight) continue;
    likeliest.word = word;
    likeliest.weight = weight;
  }
  for (const word of words) setWeights[letterSets[word] ?? 0] = 0;
  return likeliest;
}
