import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { NextPuzzle, PuzzleRequest } from '@reverse-hangman/shared/contracts/puzzle';
import { isProvisional, rate } from '@reverse-hangman/shared/glicko';
import type { PuzzleCore } from './core';
import { posed, shelfIdOf, type ProvedPuzzle } from './puzzle';
import { barredFor, glickoAt, standingOf, withSeen, type Answer, type Solver } from './solver';
import { noPuzzles } from './supply';

export async function nextPuzzle(
  { keeper, supply, now }: PuzzleCore,
  player: Player,
  request: PuzzleRequest,
): Promise<NextPuzzle> {
  const shelfId = shelfIdOf(request);
  const solver = await keeper.change(player, async (before) => {
    if (shelfId in before.open) return before;
    const wish = { rating: before.glicko.rating, seen: barredFor(before) };
    const puzzle = await supply.deal(request, wish);
    if (!puzzle) throw noPuzzles();
    return { ...withSeen(before, puzzle.id), open: { ...before.open, [shelfId]: puzzle.id } };
  });
  const puzzle = await supply.puzzle(String(solver.open[shelfId]));
  return { ...posed(puzzle), solver: standingOf(solver, now()) };
}

export function afterRated(
  solver: Solver,
  puzzle: ProvedPuzzle,
  answer: Pick<Answer, 'correct' | 'at'>,
): Solver {
  const score = Number(answer.correct);
  return {
    ...withSeen(solver, puzzle.id),
    glicko: rate(glickoAt(solver, answer.at), [{ opponent: puzzle.glicko, score }]),
    ratedAt: answer.at,
    answered: solver.answered + 1,
    solved: solver.solved + score,
    open: Object.fromEntries(Object.entries(solver.open).filter(([, id]) => id !== puzzle.id)),
  };
}

/**
 * Guests cost nothing to make, so only a settled rating moves a puzzle's. Whoever fails on purpose
 * until theirs has settled is by then expected to fail.
 */
export const movesPuzzles = (player: Player, solver: Solver, now: number): boolean =>
  !player.bot && !isProvisional(glickoAt(solver, now));
