// The stock of Reverse Hangman, sorted by shape, and the words of it that fit a board.
import { alphabetOf, type Language, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Lexicon } from '../../lexicon';
import { firstWhere, isEveryday, stockOf, tiers, wordsIn, type Stock } from '../../puzzles/stock';
import { hasPlayableCount } from '../secret';
import { guessInflections } from './inflections';

const maxLength = 10;

const shapeOf = (length: number, distinct: number): number => 100 * length + distinct;

const shapeOfWord = (letters: string): number => shapeOf(letters.length, countDistinct(letters));

export function stockByShape(lexicon: Lexicon, language: Language): Stock {
  const words = wordsIn(lexicon, alphabetOf(language).letters, maxLength);
  const common = [...words.values()].filter(isEveryday).map(({ letters }) => letters);
  for (const letters of language === 'en' ? [] : guessInflections(common)) {
    if (letters.length > maxLength || words.has(letters)) continue;
    words.set(letters, { letters, tier: tiers.guessed, offensive: false, isSeed: false });
  }
  const sorted = [...words.values()]
    .filter(({ letters }) => hasPlayableCount(countDistinct(letters)))
    .map((word) => ({ word, shape: shapeOfWord(word.letters) }))
    .sort((a, b) => a.shape - b.shape);
  return stockOf(
    sorted.map(({ word }) => word),
    language,
  );
}

interface Clues {
  pattern: readonly (Letter | null)[];
  distinct: number;
  /** The letters that a blank may be. */
  open: readonly Letter[];
}

const blank = -2;

/** Places in the stock. `among` saves time, if it has all that could fit. */
export function fitting(stock: Stock, clues: Clues, among?: readonly number[]): number[] {
  const { alphabet, codes, starts } = stock;
  const wanted = clues.pattern.map((cell) => (cell === null ? blank : alphabet.indexOf(cell)));
  const isOpen = alphabet.map((letter) => clues.open.includes(letter));

  function fits(word: number): boolean {
    const start = starts[word] ?? 0;
    for (let place = 0; place < wanted.length; place++) {
      const code = codes[start + place] ?? 0;
      if (wanted[place] === blank ? !isOpen[code] : wanted[place] !== code) return false;
    }
    return true;
  }
  if (among) return among.filter(fits);

  const shape = shapeOf(wanted.length, clues.distinct);
  const first = firstWhere(stock, (letters) => shapeOfWord(letters) >= shape);
  const end = firstWhere(stock, (letters) => shapeOfWord(letters) > shape);
  const words: number[] = [];
  // One shown letter rules out most words, at a fraction of the cost.
  const place = wanted.findIndex((code) => code !== blank);
  const [shown, length] = [wanted[place], wanted.length];
  for (let word = first, at = (starts[first] ?? 0) + place; word < end; word++, at += length)
    if ((place < 0 || codes[at] === shown) && fits(word)) words.push(word);
  return words;
}
