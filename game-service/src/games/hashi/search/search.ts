// "All islands are connected", as: the pairs that may still get a bridge connect them.
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { groupsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { createBalance } from './balance';
import {
  clausesOf,
  leastOf,
  moreThan,
  mostOf,
  otherThan,
  pairIn,
  spareBridges,
  variablesOf,
} from './formula';
import { createSolver, demand, solve, type Rule } from './sat/solver';
import { not, type Trail } from './sat/trail';

/** For a board whose pairs connect all its islands. */
function connectionRule({ islands, pairs, pairsAt }: Layout): Rule {
  const ends = Int32Array.from(pairs, ({ from, to }) => from ^ to);
  const across = (pair: number, island: number): number => (ends[pair] ?? 0) ^ island;
  /** By island: the last walk that reached it, with the sign of the end that it set out from. */
  const reachedBy = new Float64Array(islands.length);
  let walk = 0;

  /** Takes one step from an island, and tells whether that met the other side. */
  function spread(trail: Trail, side: number[], island: number): boolean {
    const mark = reachedBy[island] ?? 0;
    for (const pair of pairsAt[island] ?? []) {
      const next = across(pair, island);
      if (reachedBy[next] === mark || mostOf(trail, pair) === 0) continue;
      if (reachedBy[next] === -mark) return true;
      reachedBy[next] = mark;
      side.push(next);
    }
    return false;
  }

  /** Walks from both islands in turn, so a near detour or a small group is soon found. */
  function cutOff(trail: Trail, from: number, to: number): number[] | null {
    const [near, far] = [[from], [to]];
    reachedBy[from] = ++walk;
    reachedBy[to] = -walk;
    for (let step = 0; ; step++) {
      if (step === near.length) return near;
      if (step === far.length) return far;
      if (spread(trail, near, near[step] ?? 0) || spread(trail, far, far[step] ?? 0)) return null;
    }
  }

  return (trail, news) => {
    for (const literal of news) {
      const pair = pairIn(literal);
      if (literal !== not(moreThan(pair, 0))) continue;
      const { from = 0, to = 0 } = pairs[pair] ?? {};
      const group = cutOff(trail, from, to);
      if (!group) continue;
      return group.flatMap((island) =>
        (pairsAt[island] ?? [])
          .filter((exit) => reachedBy[across(exit, island)] !== reachedBy[island])
          .map((exit) => moreThan(exit, 0)),
      );
    }
    return null;
  };
}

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
