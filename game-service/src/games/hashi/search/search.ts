import type { Layout } from '@reverse-hangman/shared/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/hashi/position';
import { connectionRule } from './connection';
import { clausesOf, leastOf, otherThan, variablesOf } from './formula';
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

/** A bridge has two ends, and it takes one bridge fewer than there are islands to connect them. */
function addsUp({ islands }: Layout): boolean {
  const bridges = islands.reduce((sum, { n }) => sum + n, 0) / 2;
  return Number.isInteger(bridges) && bridges >= islands.length - 1;
}

export function search(
  layout: Layout,
  { most, atLeast = [], isOutOfTime }: SearchOptions,
): Findings {
  const solutions: Counts[] = [];
  if (!addsUp(layout)) return { solutions, gaveUp: false };

  const solver = createSolver(variablesOf(layout));
  for (const clause of clausesOf(layout, atLeast)) demand(solver, clause);
  const rule = connectionRule(layout);

  while (solutions.length < most) {
    const outcome = solve(solver, rule, isOutOfTime);
    if (outcome !== 'solved') return { solutions, gaveUp: outcome === 'out-of-time' };
    const solution = layout.pairs.map((_, pair) => leastOf(solver.trail, pair));
    solutions.push(solution);
    demand(solver, otherThan(solution));
  }
  return { solutions, gaveUp: false };
}
