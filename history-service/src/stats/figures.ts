// The lists of letters, first letters, outcomes and times.
import type {
  FirstLetterStat,
  LetterStat,
  OutcomeStat,
  TimeStat,
} from '@reverse-hangman/shared/contracts/stats';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import type { Connection } from '../database/database';
import { lettersIn } from '../database/sql';
import type { Selection } from '../games/selection';
import { byName, rowsDuring, rowsOfPlayer, type Listing, type Rows } from './listing';
import { cover, periodsOfPlay } from './periods';
import { letterFigures, type Figure, type Measure } from './totals';

const guessedBy = (player?: string): { guesserId: string | { not: null } } => ({
  guesserId: player ?? { not: null },
});

/** How each measure is read from the games themselves: a player's, or else everybody's. */
const measures: Record<
  Measure,
  (connection: Connection, rows: Rows, player?: string) => Promise<Figure[]>
> = {
  letter: async (connection, rows, player) =>
    letterFigures(
      await (player
        ? lettersIn(connection, 'Seat', { ...rows, playerId: player, own: true })
        : lettersIn(connection, 'Game', { ...rows })),
    ),

  async 'first-letter'(connection, rows, player) {
    const groups = await connection.round.groupBy({
      by: ['firstGuess'],
      where: { ...rows, ...guessedBy(player) },
      _count: true,
    });
    return groups.flatMap(({ firstGuess: name, _count: count }) =>
      name === null ? [] : { name, count, sum: 0, least: 0 },
    );
  },

  async outcome(connection, rows, player) {
    const groups = await connection.round.groupBy({
      by: ['outcome', 'tiebreak'],
      where: { ...rows, ...guessedBy(player) },
      _count: true,
    });
    return groups.map(({ outcome: name, tiebreak, _count: count }) => ({
      name,
      count,
      sum: tiebreak ? count : 0,
      least: 0,
    }));
  },

  async time(connection, rows, player) {
    const groups = await connection.seat.groupBy({
      by: ['shape'],
      where: { ...rows, ...(player ? { playerId: player, own: true } : { daily: null }) },
      _count: true,
      _sum: { solveMs: true },
      _min: { solveMs: true },
    });
    return groups.flatMap(({ shape: name, _count: count, _sum, _min }) =>
      name === null ? [] : { name, count, sum: Number(_sum.solveMs), least: Number(_min.solveMs) },
    );
  },
};

async function readFigures(
  connection: Connection,
  selection: Selection,
  measure: Measure,
): Promise<Figure[]> {
  const { columns, span, player } = selection;
  const { periods, ends } = cover(span, periodsOfPlay);
  async function fromTotals(): Promise<Figure[]> {
    const groups = await connection.playTotal.groupBy({
      by: ['name'],
      where: { measure, ...columns, OR: periods },
      _sum: { count: true, sum: true },
      _min: { least: true },
    });
    return groups.map(({ name, _sum, _min }) => ({
      name,
      count: Number(_sum.count),
      sum: Number(_sum.sum),
      least: Number(_min.least),
    }));
  }
  const parts = await Promise.all(
    player
      ? rowsOfPlayer(selection).map((rows) => measures[measure](connection, rows, player))
      : [
          fromTotals(),
          ...ends.map((end) => measures[measure](connection, rowsDuring(selection, end))),
        ],
  );

  const figures = new Map<string, Figure>();
  for (const { name, count, sum, least } of parts.flat()) {
    const known = figures.get(name) ?? { count: 0, sum: 0, least };
    figures.set(name, {
      name,
      count: known.count + count,
      sum: known.sum + sum,
      least: Math.min(known.least, least),
    });
  }
  return [...figures.values()];
}

/** The most frequent first. Its cursors name the measure, and are good for no other. */
function listOf<Item>(
  measure: Measure,
  itemOf: (figure: Figure) => Item,
  breakTie = byName,
): Listing<Item> {
  const positionSchema = z.object({
    measure: z.literal(measure),
    name: z.string(),
    count: z.int(),
  });
  type Position = Pick<Figure, 'name' | 'count'>;
  const order = (a: Position, b: Position): number => b.count - a.count || breakTie(a.name, b.name);

  return async ({ reader }, selection, { cursor, limit }) => {
    const last = positionIn(positionSchema, cursor);
    const figures = (await readFigures(reader, selection, measure))
      .filter((figure) => !last || (figure.name !== last.name && order(last, figure) < 0))
      .sort(order);
    const { items, next } = pageUpTo(limit, figures, ({ name, count }) => ({
      measure,
      name,
      count,
    }));
    return { items: items.map(itemOf), next };
  };
}

export const firstLetterStats = listOf<FirstLetterStat>('first-letter', ({ name, count }) => ({
  letter: name,
  count,
}));

export const letterStats = listOf<LetterStat>('letter', ({ name, count, sum }) => ({
  letter: name,
  count,
  hits: sum,
}));

export const outcomeStats = listOf<OutcomeStat>('outcome', ({ name, count, sum }) => ({
  outcome: name,
  count,
  ...(sum > 0 && { tiebreaks: sum }),
}));

function shapeNamed(name: string): Pick<TimeStat, 'width' | 'height' | 'difficulty'> {
  const [width, height, difficulty] = name.split(' ');
  return {
    width: Number(width),
    height: Number(height),
    difficulty: difficulty as TimeStat['difficulty'],
  };
}

export const timeStats = listOf<TimeStat>(
  'time',
  ({ name, count, sum, least }) => ({
    ...shapeNamed(name),
    count,
    averageMs: Math.round(sum / count),
    bestMs: least,
  }),
  (a, b) => bySize(shapeNamed(a), shapeNamed(b)),
);
