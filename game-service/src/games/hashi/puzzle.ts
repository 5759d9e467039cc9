import { dailyShape, type Difficulty, type Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import {
  boardsPerShape,
  makeBoardNumber,
  type Numbered,
} from '@reverse-hangman/shared/games/hashi/notation/board-number';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import { orThrow } from '@reverse-hangman/shared/result';
import { LRUCache } from 'lru-cache';
import { seededRandom, type Random } from '../random';
import { generate } from './generator/generate';

/** A board, and all that has been worked out about it. */
export interface Puzzle {
  boardId: string;
  /** Only a board that was drawn from a number has one. */
  number?: string;
  /** Counts are stored as text, with a digit for each pair. */
  solution: string;
  difficulty: Difficulty | null;
  imported: boolean;
  unique: boolean;
  /** Whether solving it took more than a glance. */
  needsLongSearch?: boolean;
}

export type NumberedPuzzle = Puzzle & { number: string };

export const makeCounts = (counts: Counts): string => counts.join('');
export const parseCounts = (text: string): number[] => Array.from(text, Number);

/** For a board that may never be played, and so is not worth keeping. */
export const layOut = (boardId: string): Layout => layoutOf(orThrow(parseBoard(boardId)));

/** Of the boards that are being played. Each new one clears out those that have been left. */
const layouts: LRUCache<string, Layout> = new LRUCache<string, Layout>({
  maxSize: 50_000,
  sizeCalculation: ({ islands }) => islands.length,
  ttl: 60_000,
  updateAgeOnGet: true,
  perf: Date,
  // Any other value starts a timer.
  ttlResolution: 0,
  memoMethod(boardId) {
    layouts.purgeStale();
    return layOut(boardId);
  },
});

export const layoutFor = (boardId: string): Layout => layouts.memo(boardId);

/** The generator needs many numbers, and a seed makes them cheap. */
export const seedFrom = (random: Random): number => Math.floor(random() * 2 ** 32);

export function drawPuzzle(shape: Shape, seed: number): Puzzle {
  const { board, solution } = generate(shape, seededRandom(seed));
  return {
    boardId: makeBoardId(board),
    solution: makeCounts(solution),
    difficulty: shape.difficulty,
    imported: false,
    unique: true,
  };
}

export const numberFrom = (shape: Shape, random: Random): Numbered => ({
  shape,
  seed: Math.floor(random() * boardsPerShape),
});

export const drawNumbered = (numbered: Numbered): NumberedPuzzle => ({
  ...drawPuzzle(numbered.shape, numbered.seed),
  number: makeBoardNumber(numbered),
});

/** So small a board is drawn on the spot, with no worker. */
export const drawDaily = (seedFor: (kind: string) => number): Puzzle =>
  drawPuzzle(dailyShape, seedFor('hashi'));
