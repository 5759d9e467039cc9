import {
  maxBridges,
  type Bridge,
  type Point,
  type Span,
} from '@reverse-hangman/shared/games/hashi/board';
import { islandAt, pairOf, spanOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';

const illegal = (detail: string): Result<never> => refuse('illegal-bridge', detail);

const named = ([x, y]: Point): string => `[${x}, ${y}]`;

/** The pair that a span stands for, or why no bridge can ever go there. */
export function pairFor(layout: Layout, { from, to }: Span): Result<number> {
  const water = [from, to].find((point) => islandAt(layout, point) === undefined);
  if (water) return illegal(`There is no island at ${named(water)}.`);

  const [sameColumn, sameRow] = [from[0] === to[0], from[1] === to[1]];
  if (sameColumn && sameRow) return illegal('A bridge joins two different islands.');
  if (!sameColumn && !sameRow)
    return illegal('A bridge runs horizontally or vertically, never diagonally.');

  const pair = pairOf(layout, { from, to });
  return pair === undefined
    ? illegal(`A bridge cannot pass over the island between ${named(from)} and ${named(to)}.`)
    : ok(pair);
}

/** An island may get too many bridges: that is a mistake, but a legal one. */
export function withBridge(layout: Layout, counts: Counts, bridge: Bridge): Result<Counts> {
  const pair = pairFor(layout, bridge);
  if (!pair.ok) return pair;
  if (bridge.count < 0 || bridge.count > maxBridges)
    return illegal(`Two islands are joined by 0, 1 or 2 bridges, not by ${bridge.count}.`);

  const crossed = bridge.count > 0 ? crossedBy(layout, counts, pair.value) : undefined;
  if (crossed === undefined) return ok(counts.with(pair.value, bridge.count));
  const { from, to } = spanOf(layout, crossed);
  return illegal(`That would cross the bridge between ${named(from)} and ${named(to)}.`);
}
