import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { PuzzleRequest, Rush } from '@reverse-hangman/shared/contracts/puzzle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { PuzzleCore } from './core';
import { posed, solutionOf } from './puzzle';
import { hasStruckOut, msLeft, rushRating, type Run } from './run';
import { barredFor, withSeen, type Answer, type Solver } from './solver';
import { noPuzzles } from './supply';

export async function showRush({ supply, now }: PuzzleCore, solver: Solver | null): Promise<Rush> {
  if (!solver?.rush) throw new ProblemError('not-found', 'You have never begun a rush.');
  const { kind, dictionary, startedAt, score, toBeat, missed, puzzleId } = solver.rush;
  const left = msLeft(solver.rush, now());
  const lessons = missed.map(async (one) => {
    const puzzle = await supply.puzzle(one.puzzleId);
    return { ...posed(puzzle), ...solutionOf(puzzle, one.move) };
  });
  return {
    kind,
    dictionary,
    status: left > 0 ? 'playing' : 'over',
    startedAt: new Date(startedAt).toISOString(),
    msLeft: left,
    score,
    strikes: missed.length,
    best: solver.bestRush,
    record: score > toBeat,
    missed: await Promise.all(lessons),
    puzzle: left > 0 && puzzleId !== null ? posed(await supply.puzzle(puzzleId)) : null,
  };
}

export async function startRush(
  core: PuzzleCore,
  player: Player,
  request: PuzzleRequest,
): Promise<Rush> {
  const solver = await core.keeper.change(player, async (before) => {
    if (before.rush && msLeft(before.rush, core.now()) > 0) return before;
    const first = await core.supply.deal(request, {
      rating: rushRating(0),
      seen: barredFor(before),
    });
    if (!first) throw noPuzzles();
    const rush: Run = {
      ...request,
      startedAt: core.now(),
      score: 0,
      toBeat: before.bestRush,
      missed: [],
      puzzleId: first.id,
      ended: false,
    };
    return { ...withSeen(before, first.id), rush };
  });
  return showRush(core, solver);
}

export async function endRush(core: PuzzleCore, player: Player): Promise<Rush> {
  const solver = await core.keeper.change(player, (before) =>
    before.rush?.ended === false ? { ...before, rush: { ...before.rush, ended: true } } : before,
  );
  return showRush(core, solver);
}

/** Counts the answer, and deals the next puzzle. Without one, the rush is over. */
export async function afterRushed(
  { supply }: PuzzleCore,
  solver: Solver,
  run: Run,
  { puzzleId, move, correct }: Pick<Answer, 'puzzleId' | 'move' | 'correct'>,
): Promise<Solver> {
  const counted = correct
    ? { ...run, score: run.score + 1 }
    : { ...run, missed: [...run.missed, { puzzleId, move }] };
  const wish = {
    rating: rushRating(counted.score + counted.missed.length),
    seen: barredFor(solver),
  };
  const next = hasStruckOut(counted) ? null : await supply.deal(run, wish);
  return {
    ...(next ? withSeen(solver, next.id) : solver),
    rush: { ...counted, puzzleId: next?.id ?? null, ended: !next },
    bestRush: Math.max(solver.bestRush, counted.score),
  };
}
