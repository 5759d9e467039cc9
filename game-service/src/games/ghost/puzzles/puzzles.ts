import { defaultMinLength } from '@reverse-hangman/shared/games/ghost/terms';
import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { foldLetter } from '@reverse-hangman/shared/letters/fold';
import { ok, refuse } from '@reverse-hangman/shared/result';
import { maxWords, type Puzzle, type Puzzles } from '../../puzzles/puzzle';
import { commonestFirst, drawSeed, mayOffend, tiers, type Stock } from '../../puzzles/stock';
import { rules } from '../rules';
import { branchOf, endingsOf, lastWordOf, surelyLoses, surelyWins } from './search';
import { isOpen, sortedStock, wordsFrom } from './words';

type View = ViewOf<'ghost'>;
type Move = MoveOf<'ghost'>;

const maxTries = 5000;
const shortestFragment = 2;
const maxRight = 2;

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
const weights = {
  base: 650,
  word: 70,
  choice: 250,
  wrongLetter: 70,
  letterAhead: 50,
  lessKnown: 150,
};

function puzzleAt(fragment: string, stock: Stock): Puzzle<View, Move> | null {
  const fitting = wordsFrom(fragment, stock);
  if (fitting.length === 0 || fitting.some(mayOffend)) return null;

  const root = branchOf(fitting, fragment.length);
  const words = commonestFirst(endingsOf(root)).map(({ letters }) => letters);
  const ways = root.children.filter(({ tier }) => tier <= tiers.everyday);
  const right = ways.filter((way) => !way.word && surelyWins(way));
  const wrong = ways.filter((way) => !right.includes(way));
  const isClear = root.children.every((child) => right.includes(child) || surelyLoses(child));
  if (!isClear || words.length > maxWords || right.length > maxRight) return null;
  // Whoever knows any word here must be able to find the answer.
  if (!right.some(({ tier }) => tier === root.tier) || !isOpen(fragment, stock)) return null;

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
      weights.lessKnown * root.tier +
      weights.choice * Math.sign(wrong.length) +
      weights.wrongLetter * wrong.length +
      weights.letterAhead * ahead,
  };
}

/** Most fragments are dull: they all but spell their word, or have no wrong way on. Few are kept. */
const dull = { length: 6, chance: 0.2 };

const hasChoice = ({ why }: Puzzle<View, Move>): boolean =>
  why.moves.some(({ value }) => value === 0);

export const puzzles: Puzzles<View, Move> = {
  stock: sortedStock,

  find(stock, random) {
    for (let tries = 0; tries < maxTries; tries++) {
      const word = drawSeed(stock, random);
      const length = shortestFragment + Math.floor(random() * (word.length - shortestFragment));
      if (length >= dull.length && random() > dull.chance) continue;
      const puzzle = puzzleAt(word.slice(0, length), stock);
      if (puzzle && (hasChoice(puzzle) || random() < dull.chance)) return puzzle;
    }
    return null;
  },

  judge({ view, best }, move) {
    const letter = foldLetter(move.letter, alphabetOf(view.language));
    if (letter === null) return refuse('not-a-letter', 'A move is one letter of the alphabet.');
    return ok(best.some((right) => right.letter === letter));
  },
};
