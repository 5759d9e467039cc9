// The stock of Ghost, in the order of its letters, and the words of it that a fragment can become.
import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Lexicon } from '../../lexicon';
import {
  firstWhere,
  isEveryday,
  stockOf,
  tiers,
  wordAt,
  wordsIn,
  type Stock,
  type Stocked,
  type Word,
} from '../../puzzles/stock';

/** With more, too many are everyday words, or the search takes too long. */
const maxFitting = 200;

/** It leaves out what no round reaches, and has a short word only if a fragment must not spell it. */
export function sortedStock(lexicon: Lexicon, language: Language): Stock {
  const { letters: keys } = alphabetOf(language);
  const words = [...wordsIn(lexicon, keys).values()]
    .filter(({ letters, offensive }) => letters.length >= defaultMinLength - Number(offensive))
    .sort((a, b) => (a.letters < b.letters ? -1 : 1));

  const reached: Word[] = [];
  let ending: Word | undefined;
  for (const word of words) {
    if (ending && word.letters.startsWith(ending.letters)) continue;
    if (word.tier === tiers.basic && !word.offensive) ending = word;
    reached.push({ ...word, isSeed: isEveryday(word) });
  }
  return stockOf(reached, language);
}

const placeOf = (fragment: string, stock: Stock): number =>
  firstWhere(stock, (letters) => letters >= fragment);

/** None if there are too many. */
export function wordsFrom(fragment: string, stock: Stock): Stocked[] {
  const first = placeOf(fragment, stock);
  const end = firstWhere(stock, (letters) => letters > fragment && !letters.startsWith(fragment));
  const length = end - first > maxFitting ? 0 : end - first;
  return Array.from({ length }, (_word, nth) => wordAt(stock, first + nth));
}

/** Whether no word on the way to the fragment has ended the round, or offends. */
export const isOpen = (fragment: string, stock: Stock): boolean =>
  Array.from(fragment, (_letter, at) => fragment.slice(0, at + 1)).every((start) => {
    const word = wordAt(stock, placeOf(start, stock));
    return word.letters !== start || !(isEveryday(word) || word.offensive);
  });
