import { remember } from '../games/remember';
import type { Arena, Row } from './arena';

export interface Placed {
  row: Row;
  place: number;
  opponentPoints: number;
}

type Score = Omit<Placed, 'place'>;

function opponentPointsOf({ games }: Row, arena: Arena): number {
  const sum = games.reduce((all, { opponent }) => all + (arena.get(opponent)?.points ?? 0), 0);
  return games.length === 0 ? 0 : Math.round((100 * sum) / games.length) / 100;
}

const bestFirst = (a: Score, b: Score): number =>
  b.row.points - a.row.points || b.opponentPoints - a.opponentPoints;

/** The best first. Of equal points, those won against stronger opponents come first. */
export const tableOf = remember((arena: Arena): readonly Placed[] => {
  const scores = Array.from(arena.values(), (row) => ({
    row,
    opponentPoints: opponentPointsOf(row, arena),
  }));
  const table: Placed[] = [];
  for (const score of scores.sort(bestFirst)) {
    const above = table.at(-1);
    const place = above && bestFirst(above, score) === 0 ? above.place : table.length + 1;
    table.push({ ...score, place });
  }
  return table;
});
