import { pieces } from '../../../play/drawing/poses';

export type Point = readonly [x: number, y: number];

/** A rope from the balloon to a peg in the ground, or to a bag of sand. */
export interface Mooring {
  from: Point;
  to: Point;
  end: 'peg' | 'bag';
}

const peg = (from: Point, x: number): Mooring => ({ from, to: [x, 211], end: 'peg' });
const bag = (from: Point, to: Point): Mooring => ({ from, to, end: 'bag' });

/** In the order of cutting. The first runs behind what the figure says, and a long one holds out. */
export const moorings: readonly Mooring[] = [
  peg([213, 60], 306),
  peg([122, 196], 68),
  peg([178, 196], 238),
  bag([209, 74], [213, 94]),
  peg([119, 181], 38),
  bag([91, 74], [87, 98]),
  peg([181, 181], 272),
  peg([104, 91], 96),
  peg([195, 91], 202),
  peg([87, 60], 10),
];

export type Wear = 'whole' | 'frayed' | 'cut';

/** How many ropes' worth of cutting has been done, where so many pieces of a gallows would be gone. */
const cutting = (erased: number): number => (erased * moorings.length) / pieces.length;

export function wearOf(place: number, erased: number): Wear {
  if (cutting(erased) >= place + 1) return 'cut';
  return cutting(erased) > place ? 'frayed' : 'whole';
}

/** The rope that the scissors were at last. */
export const lastTouched = (erased: number): Mooring | undefined =>
  moorings[Math.ceil(cutting(erased)) - 1];

/** The point at a share of the way down a rope. */
export const along = ({ from, to }: Mooring, share: number): Point => [
  from[0] + (to[0] - from[0]) * share,
  from[1] + (to[1] - from[1]) * share,
];
