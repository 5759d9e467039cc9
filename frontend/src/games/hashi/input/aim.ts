// What a pointer means, from where it is on the board.
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { pairTowards, type Direction } from '@reverse-hangman/shared/games/hashi/directions';
import { islandAt, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, needsOf } from '@reverse-hangman/shared/games/hashi/position';
import { distance, endsOf, radiusOf, type Spot } from '../board/geometry';
import type { Position } from '../board/steps';

export type Aim =
  | { at: 'pair'; pair: number }
  | { at: 'island'; island: number }
  | { at: 'nothing'; miss?: 'diagonal' | 'no-neighbour' };

/** How far beside a lane a tap still counts, in cells. */
const reach = 0.6;
/** A drag is straight if it goes this many times as far one way as the other. */
const straightness = 1.4;

export function islandUnder(layout: Layout, spot: Spot): number | undefined {
  const radius = radiusOf(layout);
  return [Math.floor(spot.x), Math.ceil(spot.x)]
    .flatMap((x) => [Math.floor(spot.y), Math.ceil(spot.y)].map((y) => islandAt(layout, [x, y])))
    .find((island) => island !== undefined && distance(at(layout.islands, island), spot) <= radius);
}

function distanceBeside(layout: Layout, pair: number, { x, y }: Spot): number {
  const [from, to] = endsOf(layout, pair);
  if (from.y === to.y) return x > from.x && x < to.x ? Math.abs(y - from.y) : Infinity;
  return y > from.y && y < to.y ? Math.abs(x - from.x) : Infinity;
}

/** Of two lanes that are about as near, one with a bridge is meant, or else one that can take one. */
function pairUnder(layout: Layout, { counts, marks }: Position, spot: Spot): number | undefined {
  const needs = needsOf(layout, counts);
  function headStart(pair: number): number {
    if (at(counts, pair) > 0) return 0.35;
    if (marks.includes(pair) || crossedBy(layout, counts, pair) !== undefined) return 0;
    const { from, to } = at(layout.pairs, pair);
    return at(needs, from) > 0 && at(needs, to) > 0 ? 0.15 : 0;
  }
  const cost = (pair: number): number => distanceBeside(layout, pair, spot) - headStart(pair);
  return [...layout.pairs.keys()]
    .filter((pair) => distanceBeside(layout, pair, spot) <= reach)
    .sort((one, other) => cost(one) - cost(other))[0];
}

export function aimOfTap(layout: Layout, position: Position, spot: Spot): Aim {
  const island = islandUnder(layout, spot);
  if (island !== undefined) return { at: 'island', island };
  const pair = pairUnder(layout, position, spot);
  return pair === undefined ? { at: 'nothing' } : { at: 'pair', pair };
}

export function aimTowards(layout: Layout, island: number, way: Direction): Aim {
  const pair = pairTowards(layout, island, way);
  return pair === undefined ? { at: 'nothing', miss: 'no-neighbour' } : { at: 'pair', pair };
}

/** A drag need not reach the neighbour. One that comes back to its island is called off. */
export function aimOfDrag(layout: Layout, island: number, spot: Spot): Aim {
  const landing = islandUnder(layout, spot);
  if (landing === island) return { at: 'nothing' };

  const from = at(layout.islands, island);
  const to = landing === undefined ? spot : at(layout.islands, landing);
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const [along, aside] = [Math.max(across, down), Math.min(across, down)];
  if (landing === undefined ? along < aside * straightness : aside > 0)
    return { at: 'nothing', miss: 'diagonal' };
  if (across > down) return aimTowards(layout, island, to.x > from.x ? 'right' : 'left');
  return aimTowards(layout, island, to.y > from.y ? 'down' : 'up');
}
