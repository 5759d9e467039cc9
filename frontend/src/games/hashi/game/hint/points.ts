// A hint is taught point by point: each pair that is ruled out, then what follows from them.
import type { Point as Place, Span } from '@reverse-hangman/shared/games/hashi/board';
import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import { pairsOf, type Claim } from '@reverse-hangman/shared/games/hashi/hint-text';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { Position, Step } from '../../board/bench/steps';
import type { Spot } from '../../board/drawing/geometry';

export interface Impasse {
  kind: DeadEnd['kind'];
  islands: number[];
  forced: Step;
}

export interface Point extends Claim {
  impasse: Impasse | null;
  /** Whether it rests on the points before it. */
  follows: boolean;
  /** All that it speaks of. */
  spots: Spot[];
}

type Source = Pick<HashiHint, 'island' | 'bridges' | 'deadEnd'> & Pick<Point, 'reason' | 'follows'>;

const ends = ({ from, to }: Span): Place[] => [from, to];

function pointOf(layout: Layout, { reason, follows, island, bridges, deadEnd }: Source): Point {
  const places = [...bridges, ...(deadEnd?.forced ?? [])].flatMap(ends);
  return {
    reason,
    follows,
    island: island ? islandAt(layout, island) : undefined,
    pairs: pairsOf(layout, bridges),
    impasse: deadEnd && {
      kind: deadEnd.kind,
      islands: deadEnd.islands.flatMap((place) => islandAt(layout, place) ?? []),
      forced: pairsOf(layout, deadEnd.forced),
    },
    spots: [...places, ...(deadEnd?.islands ?? [])].map(([x, y]) => ({ x, y })),
  };
}

export const pointsOf = (layout: Layout, hint: HashiHint): Point[] => [
  ...hint.ruledOut.map(({ most, deadEnd, ...span }) =>
    pointOf(layout, {
      reason: 'ruled-out',
      follows: false,
      island: null,
      bridges: [{ ...span, count: most }],
      deadEnd,
    }),
  ),
  pointOf(layout, { ...hint, follows: hint.ruledOut.length > 0 }),
];

/** A hint stays up while the player works on it, until it is done or they build elsewhere. */
export function isStillOpen(conclusion: Point, asked: Counts, position: Position): boolean {
  const { counts, marks } = position;
  const wanted = new Map(conclusion.pairs);
  if (asked.some((count, pair) => count !== counts[pair] && !wanted.has(pair))) return false;
  return conclusion.pairs.some(([pair, count]) =>
    conclusion.reason === 'wrong-mark' ? marks.includes(pair) : counts[pair] !== count,
  );
}
