import {
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import { alphabetOf, type Language, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon, Studied } from '../lexicon';
import type { Random } from '../random';
import { sharedArray } from '../shared-array';

/**
 * Who knows a word: everybody, most people, or few. A `doubtful` one is a listed inflection, which
 * may not end a round of Ghost. A `guessed` one may be no word at all.
 */
export const tiers = { basic: 0, everyday: 1, rare: 2, doubtful: 3, guessed: 4 } as const;

export interface Word {
  letters: string;
  tier: number;
  offensive: boolean;
  /** Whether a puzzle may be built around it. */
  isSeed: boolean;
}

/** The words that puzzles are made from and checked against, in an order that the game chooses. */
export interface Stock extends Studied {
  language: Language;
  alphabet: readonly Letter[];
  /** The alphabet by how often the seeds have each letter. */
  rarestFirst: readonly Letter[];
  /** All the words' letters, as places in `alphabet`. */
  codes: Uint8Array;
  /** By word, and for one past the last: where it begins in `codes`. */
  starts: Uint32Array;
  tiers: Uint8Array;
  offensive: Uint8Array;
  seeds: Uint32Array;
}

function wordOf({ letters, rarity, use }: LexiconEntry, ifRare: number): Word {
  const ifCommon = rarity < maxCommonRarity ? tiers.basic : tiers.everyday;
  const tier = rarity > maxCommonRarity ? ifRare : ifCommon;
  const isSeed = tier === tiers.basic && use === 'choose';
  // The rarest words are barred only because nobody has looked at them.
  return { letters, tier, offensive: use === 'neither' && rarity < maxRarity, isSeed };
}

/** By their letters: the words and forms that these keys can spell. */
export function wordsIn(
  lexicon: Lexicon,
  keys: readonly Letter[],
  maxLength = 30,
): Map<string, Word> {
  const wanted = new RegExp(`^[${keys.join('')}]{1,${maxLength}}$`);
  const words = new Map<string, Word>();
  function add(entry: LexiconEntry, ifRare: number): void {
    if (!wanted.test(entry.letters)) return;
    const word = wordOf(entry, ifRare);
    const known = words.get(word.letters);
    if (!known) words.set(word.letters, word);
    else if (word.tier < known.tier)
      words.set(word.letters, { ...word, offensive: known.offensive });
  }
  for (const entry of lexicon.entries()) add(entry, tiers.rare);
  for (const entry of lexicon.forms()) add(entry, tiers.doubtful);
  return words;
}

function byRarity(alphabet: readonly Letter[], words: readonly Word[]): Letter[] {
  const text = words.flatMap(({ letters, isSeed }) => (isSeed ? letters : [])).join('');
  const counts = new Map(alphabet.map((letter) => [letter, text.split(letter).length]));
  return alphabet.toSorted((a, b) => (counts.get(a) ?? 0) - (counts.get(b) ?? 0));
}

export function stockOf(words: readonly Word[], language: Language): Stock {
  const alphabet = alphabetOf(language).letters;
  const codeOf = new Map(alphabet.map((letter, code) => [letter, code]));
  const length = words.reduce((sum, { letters }) => sum + letters.length, 0);
  const seeds = words.flatMap(({ isSeed }, index) => (isSeed ? index : []));
  const stock = {
    language,
    alphabet,
    rarestFirst: byRarity(alphabet, words),
    codes: sharedArray(Uint8Array, length),
    starts: sharedArray(Uint32Array, words.length + 1),
    tiers: sharedArray(Uint8Array, words.length),
    offensive: sharedArray(Uint8Array, words.length),
    seeds: sharedArray(Uint32Array, seeds.length),
    size: length + 6 * words.length + 4 * seeds.length + 1,
  };
  stock.seeds.set(seeds);
  let at = 0;
  words.forEach(({ letters, tier, offensive }, index) => {
    for (const letter of letters) stock.codes[at++] = codeOf.get(letter) ?? 0;
    stock.starts[index + 1] = at;
    stock.tiers[index] = tier;
    stock.offensive[index] = Number(offensive);
  });
  return stock;
}

export function lettersAt({ alphabet, codes, starts }: Stock, index: number): string {
  let letters = '';
  for (let at = starts[index] ?? 0; at < (starts[index + 1] ?? 0); at++)
    letters += alphabet[codes[at] ?? 0] ?? '';
  return letters;
}

export type Stocked = Omit<Word, 'isSeed'>;

export const wordAt = (stock: Stock, index: number): Stocked => ({
  letters: lettersAt(stock, index),
  tier: stock.tiers[index] ?? tiers.doubtful,
  offensive: stock.offensive[index] === 1,
});

export const isEveryday = ({ tier }: Stocked): boolean => tier <= tiers.everyday;

export const mayOffend = ({ offensive }: Stocked): boolean => offensive;

export const commonestFirst = (words: readonly Stocked[]): Stocked[] =>
  words.toSorted((a, b) => a.tier - b.tier);

export const drawSeed = (stock: Stock, random: Random): string =>
  lettersAt(stock, stock.seeds[Math.floor(random() * stock.seeds.length)] ?? 0);

/** The first word for which `isReached` holds, as it must for all that follow. */
export function firstWhere(stock: Stock, isReached: (letters: string) => boolean): number {
  let [low, high] = [0, stock.tiers.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (isReached(lettersAt(stock, middle))) high = middle;
    else low = middle + 1;
  }
  return low;
}
