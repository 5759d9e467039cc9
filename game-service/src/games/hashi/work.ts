// What is worked out off the event loop.
import type { HashiHint } from '@reverse-hangman/shared/contracts/games/hashi';
import type { Shape } from '@reverse-hangman/shared/games/hashi';
import { invalidBoard } from '@reverse-hangman/shared/hashi/notation/fault';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, type Result } from '@reverse-hangman/shared/result';
import type { Lane, Words } from '../game';
import type { Random } from '../random';
import { grade } from './deductions/grade';
import { hintFor, type HintQuery } from './hints';
import { drawPuzzle, layoutFor, makeCounts, seedFrom, type Puzzle } from './puzzle';
import { search } from './search/search';

export type Task =
  | { about: 'draw'; shape: Shape; seed?: number }
  | { about: 'grade' | 'solve'; boardId: string }
  | ({ about: 'hint' } & HintQuery);

interface Answers {
  draw: Puzzle;
  grade: Puzzle | null;
  solve: Result<Puzzle>;
  hint: Result<HashiHint>;
}

/** More than any generated board has. Beyond it, even deductions may take long. */
const manyIslands = 200;

export const laneOf = (boardId: string, needsSearch: boolean): Lane =>
  needsSearch || layoutFor(boardId).islands.length > manyIslands ? 'search' : 'quick';

/** Starts the time for a search, and gives the way to ask whether it is up. */
export function searchBudget(): () => boolean {
  const end = performance.now() + limits.searchSeconds * 1000;
  return () => performance.now() > end;
}

function graded(boardId: string): Puzzle | null {
  const found = grade(layoutFor(boardId));
  if (!found) return null;
  return { ...found, boardId, solution: makeCounts(found.solution), imported: true, unique: true };
}

/** A board is playable with one solution found, though there was no time to look for a second. */
export function solve(boardId: string, isOutOfTime: () => boolean): Result<Puzzle> {
  const deduced = graded(boardId);
  if (deduced) return ok(deduced);

  const { solutions, gaveUp } = search(layoutFor(boardId), { most: 2, isOutOfTime });
  const [solution, another] = solutions;
  if (solution) {
    const unique = !another && !gaveUp;
    return ok({
      boardId,
      solution: makeCounts(solution),
      difficulty: null,
      imported: true,
      unique,
    });
  }
  return gaveUp
    ? invalidBoard(
        'search-gave-up',
        `The search found no solution in ${limits.searchSeconds} seconds, and gave up. The board may still have one.`,
      )
    : invalidBoard('no-solution', 'This board has no solution.');
}

export function answerTo(task: Task, random: Random): Answers[Task['about']] {
  switch (task.about) {
    case 'draw':
      return drawPuzzle(task.shape, task.seed ?? seedFrom(random));
    case 'grade':
      return graded(task.boardId);
    case 'solve':
      return solve(task.boardId, searchBudget());
    case 'hint':
      return hintFor(task, searchBudget());
  }
}

export const ask = async <Asked extends Task>(
  words: Pick<Words, 'work'>,
  task: Asked,
  lane: Lane,
): Promise<Answers[Asked['about']]> =>
  (await words.work('hashi', { ...task }, lane)).answer as Answers[Asked['about']];
