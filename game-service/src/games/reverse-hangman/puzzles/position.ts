// From a round's word and guesses to the puzzle that they make.
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { reverseHangmanContract } from '@reverse-hangman/shared/games/reverse-hangman/contract';
import { alphabetOf, hasLoanLetters } from '@reverse-hangman/shared/letters/alphabet';
import type { Puzzle } from '../../puzzles/puzzle';
import { wordAt, type Stock } from '../../puzzles/stock';
import { guesserIn } from '../match';
import { standingOf, type Attempt } from '../round';
import { viewOf } from '../view';
import { difficultyOf } from './difficulty';
import { proofAt } from './proof';
import type { Choice, Start } from './search';

type View = ViewOf<'reverse-hangman'>;

export type RoundPuzzle = Puzzle<View, Choice>;

/** Rare words included. With more, the search would take too long. */
const maxFitting = 18;

/** A puzzle has no one secret to commit to. */
const noCommitment = '0'.repeat(64);

function viewAt({ language }: Stock, attempt: Attempt, { toGoal }: Start): View {
  const settings = reverseHangmanContract.settings.parse({ dictionary: language });
  const setup = { ...settings, language, withLoanLetters: hasLoanLetters(language), tiebreaks: [] };
  const secret = {
    ...attempt.secret,
    word: '',
    definition: null,
    offensive: false,
    salt: '',
    commitment: noCommitment,
    chosenBy: null,
  };
  const round = { ...attempt, secret, guessedBy: [] };
  const phase = toGoal === 0 ? 'deciding' : 'guessing';
  return viewOf({ setup, finished: [], stage: { phase, round } }, guesserIn(0));
}

export function attemptAt(word: string, guessed: readonly string[], doubled: boolean): Attempt {
  const letters = Array.from(word);
  return { secret: { letters, cells: letters }, guessed: [...guessed], doubled };
}

/** `fitting` are places in the stock. Any of those words as the secret makes the same puzzle. */
export function puzzleAt(
  stock: Stock,
  attempt: Attempt,
  fitting: readonly number[],
): RoundPuzzle | null {
  if (fitting.length > maxFitting) return null;
  const { lives, maxLives, remaining, goal, noble } = standingOf(
    attempt,
    alphabetOf(stock.language),
  );
  const open = stock.alphabet.filter((letter) => !attempt.guessed.includes(letter));
  const toGoal = attempt.doubled ? -1 : remaining - goal + 1;
  const start = { lives, maxLives, toGoal, noble, open };
  const proof = proofAt(
    start,
    fitting.map((index) => wordAt(stock, index)),
  );
  if (!proof) return null;

  const { theme, best, words, moves } = proof;
  const view = viewAt(stock, attempt, start);
  const shown = view.pattern.map((cell) => cell ?? '_').join('');
  return {
    key: [theme, shown, ...words].join(' '),
    theme,
    view,
    best,
    words,
    why: { moves },
    difficulty: difficultyOf(
      proof,
      view.pattern,
      stock.rarestFirst.filter((letter) => open.includes(letter)),
    ),
  };
}
