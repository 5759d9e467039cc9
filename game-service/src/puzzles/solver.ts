// All that is kept of one player's puzzles. It is one document, so an answer is one write.
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { Solver as Standing } from '@reverse-hangman/shared/contracts/puzzle';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { afterAbsence, isProvisional, newcomer, type Glicko } from '@reverse-hangman/shared/glicko';
import { limits } from '@reverse-hangman/shared/limits';
import type { ProvedPuzzle } from './puzzle';
import type { Run } from './run';

export interface Answer {
  puzzleId: string;
  mode: 'rated' | 'rush' | 'mistake';
  at: number;
  move: JsonObject;
  correct: boolean;
  /** The player's rating before and after it. */
  before: number;
  rating: number;
  provisional: boolean;
  /** A mistake is on no shelf, so its answer keeps it. */
  mistake?: ProvedPuzzle;
}

export interface Solver {
  guest: boolean;
  /** As the last rated answer left it. */
  glicko: Glicko;
  ratedAt: number | null;
  answered: number;
  solved: number;
  /** By shelf: the rated puzzle that waits for its answer. */
  open: Record<string, string>;
  /** The puzzles that they were dealt, the latest last. */
  seen: string[];
  /** The newest first. */
  answers: Answer[];
  rush: Run | null;
  bestRush: number;
  /** The next one first. */
  mistakes: ProvedPuzzle[];
  /** The ids that mistakes had when they were found, so that a solved one does not come back. */
  noted: string[];
  /** The guests whose puzzles have been added to these. */
  inherited: string[];
}

/** Half of a full shelf, so that there is always something new to them. */
const seenKept = limits.puzzlesInStock / 2;
const notedKept = 10 * limits.mistakesKept;
const inheritedKept = 20;
/** Answers to mistakes are large. */
const retriesKept = 10;

export const newSolver: Solver = {
  guest: true,
  glicko: newcomer,
  ratedAt: null,
  answered: 0,
  solved: 0,
  open: {},
  seen: [],
  answers: [],
  rush: null,
  bestRush: 0,
  mistakes: [],
  noted: [],
  inherited: [],
};

/** Each whole day without an answer makes a rating less certain. */
export const glickoAt = ({ glicko, ratedAt }: Solver, now: number): Glicko =>
  afterAbsence(glicko, Math.max(Math.floor((now - (ratedAt ?? now)) / dayMs), 0));

export const standingOf = (solver: Solver, now: number): Standing => ({
  rating: Math.round(solver.glicko.rating),
  provisional: isProvisional(glickoAt(solver, now)),
  answered: solver.answered,
  solved: solver.solved,
  bestRush: solver.bestRush,
});

/** What they must not be dealt. An open puzzle counts as just seen, however long it has waited. */
export const barredFor = ({ seen, open }: Solver): string[] => {
  const waiting = Object.values(open);
  return [...seen.filter((id) => !waiting.includes(id)), ...waiting];
};

export const withSeen = (solver: Solver, id: string): Solver => ({
  ...solver,
  seen: [...solver.seen.filter((other) => other !== id), id].slice(-seenKept),
});

export function withAnswer(solver: Solver, answer: Answer): Solver {
  const answers = [answer, ...solver.answers];
  const stale = answers.filter(({ mistake }) => mistake).slice(retriesKept);
  const kept = answers.filter((one) => !stale.includes(one));
  return { ...solver, answers: kept.slice(0, limits.puzzleAnswersKept) };
}

/** Adds those that they have not had, and lets the ones that have waited longest go. */
export function withMistakes(solver: Solver, found: readonly ProvedPuzzle[]): Solver {
  const noted = new Set(solver.noted);
  const fresh = found.filter(({ id }) => !noted.has(id) && noted.add(id));
  if (fresh.length === 0) return solver;
  // Under its first id, a mistake could be taken for the same puzzle on a shelf.
  const added = fresh.map((puzzle) => ({ ...puzzle, id: `${puzzle.id}-1` }));
  return {
    ...solver,
    mistakes: [...solver.mistakes, ...added].slice(-limits.mistakesKept),
    noted: [...noted].slice(-notedKept),
  };
}

/** An account's puzzles with a guest's. The rating that rests on more answers stands. */
export function merged(own: Solver, guest: Solver, guestId: string): Solver {
  if (own.inherited.includes(guestId)) return own;
  const { glicko, ratedAt } = guest.answered > own.answered ? guest : own;
  const unanswered = (one: Solver, other: Solver): [string, string][] =>
    Object.entries(one.open).filter(([, id]) => !other.seen.includes(id));
  const unnoted = guest.mistakes.filter(({ id }) => !own.noted.some((old) => id.startsWith(old)));
  return {
    guest: false,
    glicko,
    ratedAt,
    answered: own.answered + guest.answered,
    solved: own.solved + guest.solved,
    open: Object.fromEntries([...unanswered(guest, own), ...unanswered(own, guest)]),
    seen: [...new Set([...own.seen, ...guest.seen].reverse())].slice(0, seenKept).reverse(),
    answers: [...own.answers, ...guest.answers]
      .sort((a, b) => b.at - a.at)
      .slice(0, limits.puzzleAnswersKept),
    rush: (guest.rush?.startedAt ?? 0) > (own.rush?.startedAt ?? 0) ? guest.rush : own.rush,
    bestRush: Math.max(own.bestRush, guest.bestRush),
    mistakes: [...own.mistakes, ...unnoted].slice(-limits.mistakesKept),
    noted: [...new Set([...own.noted, ...guest.noted])].slice(-notedKept),
    inherited: [...own.inherited, guestId].slice(-inheritedKept),
  };
}
