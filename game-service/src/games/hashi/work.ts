// What is worked out off the event loop.
import type { HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { invalidBoard } from '@reverse-hangman/shared/games/hashi/notation/fault';
import { limits } from '@reverse-hangman/shared/limits';
import { ok, type Result } from '@reverse-hangman/shared/result';
import type { Lane, Words } from '../game';
import type { Random } from '../random';
import { grade } from './deductions/grade';
import { hintFor, type HintQuery } from './hints';
import {
  drawNumbered,
  drawPuzzle,
  layoutFor,
  makeCounts,
  numberFrom,
  seedFrom,
  type NumberedPuzzle,
  type Puzzle,
} from './puzzle';
import { search } from './search/search';

/** A task that may need the search. */
type Question = { about: 'solve'; boardId: string } | ({ about: 'hint' } & HintQuery);

export type Task =
  | { about: 'draw'; shape: Shape; seed?: number }
  | { about: 'number'; shape: Shape; seed?: number }
  | { about: 'glance'; question: Question }
  | Question;

interface Answers {
  draw: Puzzle;
  number: NumberedPuzzle;
  /** Null if a glance was not enough. */
  glance: Answers[Question['about']] | null;
  solve: Result<Puzzle>;
  hint: Result<HashiHint>;
}

/** More than any generated board has. Beyond it, even deductions may take long. */
const manyIslands = 200;

const glanceSeconds = 0.1;

export const laneOf = (boardId: string, needsSearch: boolean): Lane =>
  needsSearch || layoutFor(boardId).islands.length > manyIslands ? 'search' : 'quick';

/** Starts the time for a search, and gives the way to ask whether it is up. */
export function searchBudget(seconds: number = limits.searchSeconds): () => boolean {
  const end = performance.now() + seconds * 1000;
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

const settle = (question: Question, isOutOfTime: () => boolean): Answers[Question['about']] =>
  question.about === 'solve'
    ? solve(question.boardId, isOutOfTime)
    : hintFor(question, isOutOfTime);

/** An answer for which a search was cut short is thrown away, since more time may give another. */
function glance(question: Question): Answers['glance'] {
  const isLate = searchBudget(glanceSeconds);
  const searching = { wasCutShort: false };
  const answer = settle(question, () => (searching.wasCutShort ||= isLate()));
  return searching.wasCutShort ? null : answer;
}

export function answerTo(task: Task, random: Random): Answers[Task['about']] {
  switch (task.about) {
    case 'draw':
      return drawPuzzle(task.shape, task.seed ?? seedFrom(random));
    case 'number': {
      const { shape, seed } = task;
      return drawNumbered(seed === undefined ? numberFrom(shape, random) : { shape, seed });
    }
    case 'glance':
      return glance(task.question);
    case 'solve': {
      const solved = solve(task.boardId, searchBudget());
      return solved.ok ? ok({ ...solved.value, needsLongSearch: true }) : solved;
    }
    case 'hint':
      return hintFor(task, searchBudget());
  }
}

const ask = async <Asked extends Task>(
  words: Pick<Words, 'work'>,
  task: Asked,
  lane: Lane,
): Promise<Answers[Asked['about']]> =>
  (await words.work('hashi', { ...task }, lane)).answer as Answers[Asked['about']];

/** Up to this, a board of any level is drawn in a few milliseconds. */
const fewCells = 400;

export type Drawing = Extract<Task, { shape: Shape }>;
export type Drawn<Asked extends Drawing> = Answers[Asked['about']];

export const draw = <Asked extends Drawing>(
  words: Pick<Words, 'work'>,
  task: Asked,
): Promise<Drawn<Asked>> =>
  ask(words, task, task.shape.width * task.shape.height > fewCells ? 'deep' : 'quick');

/** What a glance at a small board settles waits behind nobody's long search. */
export async function askAbout<Asked extends Question>(
  words: Pick<Words, 'work'>,
  boardId: string,
  question: Asked,
): Promise<Answers[Asked['about']]> {
  const isSmall = laneOf(boardId, false) === 'quick';
  const seen = isSmall ? await ask(words, { about: 'glance', question }, 'quick') : null;
  return (seen as Answers[Asked['about']] | null) ?? ask(words, question, 'search');
}
