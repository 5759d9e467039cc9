import type { PuzzleKind, PuzzleOf, Solution } from '@reverse-hangman/shared/contracts/puzzle';
import type { WeighedMove } from '@reverse-hangman/shared/contracts/puzzle-proof';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { letterName } from '../letters/writing';

export type PuzzleMove = Pick<WeighedMove, 'type' | 'letter'>;

/** What a game's screen for puzzles is given. */
export interface PuzzleProps<Kind extends PuzzleKind = PuzzleKind> {
  puzzle: PuzzleOf<Kind>;
  /** The answer, while it is on its way to the server. */
  sent?: PuzzleMove;
  onMove?: (move: PuzzleMove) => void;
  /** With it, the verdict takes the place of the controls. */
  solution?: Solution;
  /** Goes under the verdict. */
  onward?: ReactNode;
  /** Whether to recall the game's rules under the task. */
  forNewcomer?: boolean;
  /** In a rush, where no verdict is shown: the answer to the puzzle before this one. */
  previous?: Solution;
  /** For a screen reader, after the verdict. */
  news?: string;
}

const isSame = (one: Partial<PuzzleMove>, other: Partial<PuzzleMove>): boolean =>
  one.type === other.type && one.letter === other.letter;

export const isBest = ({ best }: Solution, move: Partial<PuzzleMove>): boolean =>
  best.some((one) => isSame(one, move));

export const isCorrect = (solution: Solution): boolean => isBest(solution, solution.move);

/** The player's move. One that the proof passes over leads to no word, and is worth nothing. */
export const playedIn = ({ move, why }: Solution): WeighedMove =>
  why.moves.find((one) => isSame(one, move)) ?? { ...(move as PuzzleMove), value: 0, words: [] };

/** The right move to explain: the player's own, if that was one. */
export function modelIn(solution: Solution): WeighedMove {
  const played = playedIn(solution);
  return isCorrect(solution) ? played : (solution.why.moves[0] ?? played);
}

const mostRows = 3;

/** A right move, the player's and the next best wrong ones, the best first. */
export function movesToShow(solution: Solution): WeighedMove[] {
  const wrong = solution.why.moves.filter((move) => !isBest(solution, move));
  const moves = new Set([modelIn(solution), playedIn(solution), ...wrong]);
  return [...moves].slice(0, mostRows).sort((one, other) => other.value - one.value);
}

export function moveName(t: TFunction, move: Partial<PuzzleMove>, language: Language): string {
  if (move.type === 'bank' || move.type === 'continue') return t(`decision.${move.type}`);
  return letterName(move.letter ?? '', language);
}

const mostNamed = 3;

/** Right or wrong, and in that case what would have been right. */
export function verdictText(t: TFunction, solution: Solution, language: Language): string {
  if (isCorrect(solution)) return t('puzzles.right');
  const moves = solution.best
    .slice(0, mostNamed)
    .map((move) => t('puzzles.quoted', { move: moveName(t, move, language) }));
  return t('puzzles.wrong', { moves });
}
