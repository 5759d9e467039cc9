import type { DayStat } from '@reverse-hangman/shared/contracts/stats';
import { dateOf, startOf } from '@reverse-hangman/shared/games/daily';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import type { Connection } from '../database/database';
import { countPlayers } from '../database/sql';
import type { Selection } from '../games/selection';
import { byName, rowsDuring, rowsOfPlayer, type Listing } from './listing';
import { cover } from './periods';
import { any, modeName } from './totals';

async function everybodysDays(
  connection: Connection,
  selection: Selection,
  take: number,
): Promise<DayStat[]> {
  const { columns, span } = selection;
  const { periods, ends } = cover(span, [1]);
  const { kind, dictionary = any } = columns;
  const whole = periods.map(({ date }) =>
    connection.dayTotal.findMany({
      select: { date: true, games: true, players: true },
      where: { kind, dictionary, mode: modeName(columns), date },
      orderBy: { date: 'desc' },
      take,
    }),
  );
  const parts = ends.map(async (end) => {
    const where = rowsDuring(selection, end);
    const games = await connection.game.count({ where });
    const players = await countPlayers(connection, { ...where, own: true });
    return games > 0 ? [{ date: dateOf(end.start), games, players }] : [];
  });
  return (await Promise.all([...whole, ...parts])).flat();
}

async function playersDays(
  connection: Connection,
  selection: Selection,
  take: number,
): Promise<DayStat[]> {
  const days = new Map<string, number>();
  for (const rows of rowsOfPlayer(selection)) {
    const groups = await connection.seat.groupBy({
      by: ['date'],
      where: { ...rows, playerId: selection.player, own: true },
      _count: true,
      orderBy: { date: 'desc' },
      take,
    });
    for (const { date, _count } of groups) days.set(date, (days.get(date) ?? 0) + _count);
  }
  return [...days].map(([date, games]) => ({ date, games, players: 1 }));
}

const dayCursorSchema = z.object({ before: z.iso.date() });

/** The newest day first. */
export const dayStats: Listing<DayStat> = async ({ reader }, selection, { cursor, limit }) => {
  const last = positionIn(dayCursorSchema, cursor);
  const { start, end } = selection.span;
  const span = { start, end: last ? Math.max(start, Math.min(end, startOf(last.before))) : end };
  const read = selection.player === undefined ? everybodysDays : playersDays;
  const days = await read(reader, { ...selection, span }, limit + 1);
  days.sort((a, b) => byName(b.date, a.date));
  return pageUpTo(limit, days, ({ date }) => ({ before: date }));
};
