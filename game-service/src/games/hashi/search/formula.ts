// A board as clauses. Each pair has two variables: "it has a bridge" and "it has two".
import { at, maxBridges } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Clause } from './sat/clauses';
import { not, type Literal, type Trail } from './sat/trail';

export const variablesOf = ({ pairs }: Layout): number => maxBridges * pairs.length;

/** For a count of 0 or 1. */
export const moreThan = (pair: number, count: number): Literal => 2 * (maxBridges * pair + count);

export const pairIn = (literal: Literal): number => literal >> 2;
export const countIn = (literal: Literal): number => (literal >> 1) & 1;

export const leastOf = ({ values }: Trail, pair: number): number =>
  values[moreThan(pair, 1)] === 1 ? 2 : values[moreThan(pair, 0)] === 1 ? 1 : 0;

export const mostOf = ({ values }: Trail, pair: number): number =>
  values[moreThan(pair, 0)] === -1 ? 0 : values[moreThan(pair, 1)] === -1 ? 1 : 2;

/** Every way to deal `total` bridges to so many pairs. */
function deals(total: number, pairs: number): number[][] {
  if (total < 0 || total > maxBridges * pairs) return [];
  if (pairs === 0) return [[]];
  return [0, 1, 2].flatMap((count) =>
    deals(total - count, pairs - 1).map((rest) => [count, ...rest]),
  );
}

/** By number of pairs, then by total. */
const allDeals = Array.from({ length: 5 }, (_, pairs) =>
  Array.from({ length: 9 }, (_, total) => deals(total, pairs)),
);

/** One of the pairs has more than its count. */
function someAbove(pairs: readonly number[], counts: Counts): Clause {
  const clause: Clause = [];
  counts.forEach((count, index) => {
    if (count < maxBridges) clause.push(moreThan(at(pairs, index), count));
  });
  return clause;
}

function someBelow(pairs: readonly number[], counts: Counts): Clause {
  const clause: Clause = [];
  counts.forEach((count, index) => {
    if (count > 0) clause.push(not(moreThan(at(pairs, index), count - 1)));
  });
  return clause;
}

/** All solutions have equally many bridges, so any other has more than this one somewhere. */
export const otherThan = (solution: Counts): Clause => someAbove([...solution.keys()], solution);

/** The bridges beyond those that it takes to connect the islands. Each has two ends. */
export const spareBridges = ({ islands }: Layout): number =>
  islands.reduce((sum, { n }) => sum + n, 0) / 2 - (islands.length - 1);

function pairClauses({ islands, pairs }: Layout, pair: number): Clause[] {
  const { from, to, crosses } = at(pairs, pair);
  const { n } = at(islands, from);
  const couldCloseOff = n <= maxBridges && n === at(islands, to).n && islands.length > 2;
  return [
    [moreThan(pair, 0), not(moreThan(pair, 1))],
    ...crosses
      .filter((other) => other > pair)
      .map((other) => [not(moreThan(pair, 0)), not(moreThan(other, 0))]),
    ...(couldCloseOff ? [[not(moreThan(pair, n - 1))]] : []),
  ];
}

function islandClauses(n: number, pairs: readonly number[]): Clause[] {
  if (n > maxBridges * pairs.length) return [[]];
  const dealsOf = (total: number): number[][] => allDeals[pairs.length]?.[total] ?? [];
  return [
    ...dealsOf(n - 1).map((tooFew) => someAbove(pairs, tooFew)),
    ...dealsOf(n + 1).map((tooMany) => someBelow(pairs, tooMany)),
  ];
}

/** The rules but for "all islands are connected", a few clauses at a time. */
export function* clausesOf(layout: Layout, atLeast: Counts): Generator<Clause[]> {
  const { islands, pairs, pairsAt } = layout;
  yield atLeast.flatMap((least, pair) => (least > 0 ? [[moreThan(pair, least - 1)]] : []));
  if (spareBridges(layout) === 0) yield pairs.map((_, pair) => [not(moreThan(pair, 1))]);
  for (const pair of pairs.keys()) yield pairClauses(layout, pair);
  for (const [island, { n }] of islands.entries()) yield islandClauses(n, at(pairsAt, island));
}
