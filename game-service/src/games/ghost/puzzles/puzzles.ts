import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse } from '@reverse-hangman/shared/result';
import type { Lexicon } from '../../lexicon';
import { maxWords, type Puzzle, type Puzzles } from '../../puzzles/puzzle';
import {
  commonestFirst,
  drawSeed,
  firstWhere,
  isEveryday,
  mayOffend,
  stockOf,
  tiers,
  wordAt,
  wordsIn,
  type Stock,
  type Stocked,
  type Word,
} from '../../puzzles/stock';
import { rules } from '../rules';
import { branchOf, endingsOf, lastWordOf, surelyLoses, surelyWins } from './search';

type View = ViewOf<'ghost'>;
type Move = MoveOf<'ghost'>;

/** Rare ones included. */
const maxFitting = 300;
const maxTries = 5000;
const shortestFragment = 2;

/** Sorted, and without the words that no round reaches, since a word that all know is on the way. */
function sortedStock(lexicon: Lexicon, language: Language): Stock {
  const words = wordsIn(lexicon, ({ length }) => length >= defaultMinLength);
  const reached: Word[] = [];
  let ending: Word | undefined;
  for (const word of [...words.values()].sort((a, b) => (a.letters < b.letters ? -1 : 1))) {
    if (ending && word.letters.startsWith(ending.letters)) continue;
    if (word.tier === tiers.basic) ending = word;
    reached.push({ ...word, isSeed: isEveryday(word) && !word.offensive });
  }
  return stockOf(reached, language);
}

/** None if there are too many. */
function wordsFrom(fragment: string, stock: Stock): Stocked[] {
  const first = firstWhere(stock, (letters) => letters >= fragment);
  const end = firstWhere(stock, (letters) => letters > fragment && !letters.startsWith(fragment));
  const length = end - first > maxFitting ? 0 : end - first;
  return Array.from({ length }, (_word, nth) => wordAt(stock, first + nth));
}

function isReached(fragment: string, stock: Stock): boolean {
  for (let length = defaultMinLength; length <= fragment.length; length++) {
    const start = fragment.slice(0, length);
    const word = wordAt(
      stock,
      firstWhere(stock, (letters) => letters >= start),
    );
    if (word.letters === start && isEveryday(word)) return false;
  }
  return true;
}

/** Seat 0 is to move. */
function viewAt(fragment: string, language: Language): View {
  const starter = fragment.length % 2;
  const added = Array.from(fragment, (letter, at) => ({
    letter,
    seat: (starter + at) % 2,
    playerId: null,
  }));
  const setup = {
    dictionary: language,
    language,
    minLength: defaultMinLength,
    vocabulary: 'everyday' as const,
    seats: 2,
    firstSeat: starter,
    maxRounds: 1,
    openings: [],
  };
  return rules.view(
    { setup, finished: [], round: { opening: '', starter, added }, resigned: [] },
    0,
  );
}

/** Estimates, which players' answers correct. */
const weights = { base: 750, word: 70, wrongLetter: 70, letterAhead: 70 };

function puzzleAt(fragment: string, stock: Stock): Puzzle<View, Move> | null {
  const fitting = wordsFrom(fragment, stock);
  if (fitting.length === 0 || fitting.some(mayOffend) || !isReached(fragment, stock)) return null;

  const root = branchOf(fitting, fragment.length);
  const words = commonestFirst(endingsOf(root)).map(({ letters }) => letters);
  const ways = root.children.filter(({ tier }) => tier <= tiers.everyday);
  const right = ways.filter(surelyWins);
  const wrong = ways.filter((way) => !right.includes(way));
  const isClear = root.children.every((child) => right.includes(child) || surelyLoses(child));
  if (!isClear || words.length > maxWords || right.length > wrong.length) return null;
  if (!right.some(({ tier }) => tier === tiers.basic)) return null;

  const moves = [...right, ...wrong].map((way) => ({
    type: 'letter' as const,
    letter: way.letter,
    value: Number(right.includes(way)),
    words: [...words.keys()].filter((index) => words[index]?.[fragment.length] === way.letter),
    endsOn: words.indexOf(lastWordOf(way, fragment.length + 1)),
  }));
  const ahead =
    Math.min(...right.map((way) => lastWordOf(way, fragment.length + 1).length)) - fragment.length;
  return {
    key: `winning-letter ${fragment}`,
    theme: 'winning-letter',
    view: viewAt(fragment, stock.language),
    best: right.map(({ letter }) => ({ type: 'letter', letter })),
    words,
    why: { moves },
    difficulty:
      weights.base +
      weights.word * words.length +
      weights.wrongLetter * wrong.length +
      weights.letterAhead * ahead,
  };
}

export const puzzles: Puzzles<View, Move> = {
  stock: sortedStock,

  find(stock, random) {
    for (let tries = 0; tries < maxTries; tries++) {
      const word = drawSeed(stock, random);
      const length = shortestFragment + Math.floor(random() * (word.length - shortestFragment));
      const puzzle = puzzleAt(word.slice(0, length), stock);
      if (puzzle) return puzzle;
    }
    return null;
  },

  judge({ view, best }, move) {
    const letter = foldLetter(move.letter, alphabetOf(view.language));
    if (letter === null) return refuse('not-a-letter', 'A move is one letter of the alphabet.');
    return ok(best.some((right) => right.letter === letter));
  },
};
