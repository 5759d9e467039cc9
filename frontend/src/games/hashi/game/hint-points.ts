import { at, type Point as Place, type Span } from '@reverse-hangman/shared/games/hashi/board';
import type { DeadEnd, HashiHint } from '@reverse-hangman/shared/games/hashi/contract';
import {
  claimText,
  pairsOf,
  placeOf,
  type Claim,
} from '@reverse-hangman/shared/games/hashi/hint-text';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { TFunction } from 'i18next';
import type { Spot } from '../board/geometry';
import type { Position, Step } from '../board/steps';

// A hint is taught point by point: each pair that is ruled out, then what follows from them.

interface Impasse {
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

function consequence(t: TFunction, layout: Layout, { kind, islands, forced }: Impasse): string {
  const end =
    kind === 'starved'
      ? t('hashi.hint.starved', placeOf({ t }, layout, at(islands, 0)))
      : t('hashi.hint.closedOff', { islands: islands.length });
  const count = new Set(forced.map(([pair]) => pair)).size;
  return count === 0 ? end : `${t('hashi.hint.forced', { count })} ${end}`;
}

/** Why a point holds, for the position that the hint was asked in. */
export const sentenceOf = (t: TFunction, layout: Layout, counts: Counts, point: Point): string =>
  [
    point.follows && t('hashi.hint.follows'),
    claimText({ t }, layout, counts, point),
    point.impasse && consequence(t, layout, point.impasse),
  ]
    .filter(Boolean)
    .join(' ');
