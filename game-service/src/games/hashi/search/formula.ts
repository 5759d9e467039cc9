// A board as clauses. Each pair has two variables: "it has a bridge" and "it has two".
import { at, maxBridges } from '@reverse-hangman/shared/hashi/board';
import type { Layout } from '@reverse-hangman/shared/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/hashi/position';
import type { Clause } from './sat/clauses';
import { not, type Literal, type Trail } from './sat/trail';

export const variablesOf = ({ pairs }: Layout): number => maxBridges * pairs.length;

/** For a count of 0 or 1. */
export const moreThan = (pair: number, count: number): Literal => 2 * (maxBridges * pair + count);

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

/** The rules but for "all islands are connected". */
export function* clausesOf(
  { islands, pairs, pairsAt }: Layout,
  atLeast: Counts,
): Generator<Clause> {
  for (const [pair, { from, to, crosses }] of pairs.entries()) {
    const least = atLeast[pair] ?? 0;
    if (least > 0) yield least > maxBridges ? [] : [moreThan(pair, least - 1)];
    yield [moreThan(pair, 0), not(moreThan(pair, 1))];
    for (const other of crosses)
      if (other > pair) yield [not(moreThan(pair, 0)), not(moreThan(other, 0))];

    const { n } = at(islands, from);
    const couldCloseOff = n <= maxBridges && n === at(islands, to).n && islands.length > 2;
    if (couldCloseOff) yield [not(moreThan(pair, n - 1))];
  }

  for (const [island, { n }] of islands.entries()) {
    const own = at(pairsAt, island);
    const dealsOf = at(allDeals, own.length);
    if (n > maxBridges * own.length) yield [];
    for (const tooFew of dealsOf[n - 1] ?? []) yield someAbove(own, tooFew);
    for (const tooMany of dealsOf[n + 1] ?? []) yield someBelow(own, tooMany);
  }
}
