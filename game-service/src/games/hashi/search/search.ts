import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { groupsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { createBalance } from './balance';
import { connectionRule } from './connection';
import { clausesOf, leastOf, otherThan, spareBridges, variablesOf } from './formula';
import { createSolver, demand, solve } from './sat/solver';

export interface SearchOptions {
  /** How many solutions to look for: two tell one from several. */
  most: 1 | 2;
  /** By pair: the bridges that a solution has to keep. */
  atLeast?: Counts;
  isOutOfTime: () => boolean;
}

export interface Findings {
  solutions: Counts[];
  /** Time ran out, so there may be more solutions than these. */
  gaveUp: boolean;
}

const hangsTogether = (layout: Layout): boolean =>
  groupsOf(layout, Array<number>(layout.pairs.length).fill(1)).length === 1;

/** Finds solutions of any board, always the same ones. It asks for the time before every guess. */
export function search(
  layout: Layout,
  { most, atLeast = [], isOutOfTime }: SearchOptions,
): Findings {
  const solutions: Counts[] = [];
  const spare = spareBridges(layout);
  if (spare < 0 || !Number.isInteger(spare) || !hangsTogether(layout))
    return { solutions, gaveUp: false };

  const solver = createSolver(variablesOf(layout));
  for (const clauses of clausesOf(layout, atLeast)) {
    if (isOutOfTime()) return { solutions, gaveUp: true };
    for (const clause of clauses) demand(solver, clause);
  }
  const { rule, advise } = createBalance(layout);
  const guide = { rules: [connectionRule(layout), rule], advise };

  while (solutions.length < most) {
    const outcome = solve(solver, guide, isOutOfTime);
    if (outcome !== 'solved') return { solutions, gaveUp: outcome === 'out-of-time' };
    const solution = layout.pairs.map((_, pair) => leastOf(solver.trail, pair));
    solutions.push(solution);
    demand(solver, otherThan(solution));
  }
  return { solutions, gaveUp: false };
}
