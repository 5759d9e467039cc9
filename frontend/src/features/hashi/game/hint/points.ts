// A hint is taught point by point: each pair that is ruled out, then what follows from them.
import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/contracts/games/hashi';
import type { Point as Place, Span } from '@reverse-hangman/shared/hashi/board';
import { islandAt, pairOf, type Layout } from '@reverse-hangman/shared/hashi/layout';
import type { Edit, Step } from '../../../../hashi/bench/steps';
import type { Spot } from '../../../../hashi/drawing/geometry';

export interface Impasse {
  kind: DeadEnd['kind'];
  islands: number[];
  forced: Step;
}

export interface Point {
  reason: HashiHint['reason'] | 'ruled-out';
  island: number | undefined;
  /** What the pairs come to. For one that is ruled out, the most that it can have. */
  pairs: Step;
  impasse: Impasse | null;
  /** Whether it rests on the points before it. */
  follows: boolean;
  /** All that it speaks of. */
  spots: Spot[];
}

type Claim = Pick<HashiHint, 'island' | 'bridges' | 'deadEnd'> & Pick<Point, 'reason' | 'follows'>;

const ends = ({ from, to }: Span): Place[] => [from, to];

function pointOf(layout: Layout, { reason, follows, island, bridges, deadEnd }: Claim): Point {
  const stepOf = (spans: Claim['bridges']): Step =>
    spans.flatMap((bridge): Edit[] => {
      const pair = pairOf(layout, bridge);
      return pair === undefined ? [] : [[pair, bridge.count]];
    });
  const places = [...bridges, ...(deadEnd?.forced ?? [])].flatMap(ends);
  return {
    reason,
    follows,
    island: island ? islandAt(layout, island) : undefined,
    pairs: stepOf(bridges),
    impasse: deadEnd && {
      kind: deadEnd.kind,
      islands: deadEnd.islands.flatMap((place) => islandAt(layout, place) ?? []),
      forced: stepOf(deadEnd.forced),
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
