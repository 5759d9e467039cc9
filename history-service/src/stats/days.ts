import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { DayStat } from '@reverse-hangman/shared/contracts/stats';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { makeCursor, parseCursor } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import { raw, type Numeric } from '../database/sql';
import type { Archive } from '../games/archive';
import { within } from '../games/filters';
import { cut, dayOf } from '../games/span';
import { anyDictionary } from '../rollups/series';
import { figureNamed } from './figures';
import { countPlayers } from './players';
import { readFigures } from './reading';
import { participantsIn, type Selection } from './selection';

type DayRow = Record<'day' | 'games' | 'players', Numeric>;

const cursorSchema = z.tuple([z.literal('summary'), z.literal('before'), z.int32()]);

async function partOfDay(archive: Archive, selection: Selection): Promise<DayRow> {
  const [record, players] = await Promise.all([
    readFigures(archive, selection, 'record'),
    countPlayers(archive.database, selection),
  ]);
  return { day: dayOf(selection.span.start), games: figureNamed(record, 'games').count, players };
}

async function everybodysDays(
  archive: Archive,
  selection: Selection,
  take: number,
): Promise<DayRow[]> {
  const { kind, dictionary = anyDictionary } = selection;
  const { whole, ends } = cut(selection.span, dayMs);
  const [days, ...parts] = await Promise.all([
    whole
      ? archive.database.$queryRaw<DayRow[]>`
          SELECT day, games, players FROM DayTotal
          WHERE kind = ${kind} AND dictionary = ${dictionary} AND ${within('day', whole)}
          ORDER BY day DESC LIMIT ${take}`
      : [],
    ...ends.map((span) => partOfDay(archive, { ...selection, span })),
  ]);
  return [...days, ...parts.filter(({ games }) => games)].sort(
    (a, b) => Number(b.day) - Number(a.day),
  );
}

async function playersDays(
  archive: Archive,
  selection: Selection,
  take: number,
): Promise<DayRow[]> {
  const rows = await archive.database.$queryRaw<Record<'midnight' | 'games', Numeric>[]>`
    SELECT finishedAt - finishedAt % ${raw(String(dayMs))} AS midnight, COUNT(*) AS games
    FROM ${participantsIn(selection)} GROUP BY midnight ORDER BY midnight DESC LIMIT ${take}`;
  return rows.map(({ midnight, games }) => ({ day: dayOf(Number(midnight)), games, players: 1 }));
}

/** The newest day first. */
export async function dayStats(
  archive: Archive,
  selection: Selection,
  { cursor, limit }: PageQuery,
): Promise<Page<DayStat>> {
  const before = cursor === undefined ? Infinity : parseCursor(cursorSchema, cursor)[2] * dayMs;
  const span = { ...selection.span, end: Math.min(selection.span.end, before) };
  const read = selection.player === undefined ? everybodysDays : playersDays;
  const rows = span.start < span.end ? await read(archive, { ...selection, span }, limit + 1) : [];
  const last = rows.length > limit && rows[limit - 1];
  return {
    items: rows.slice(0, limit).map(({ day, games, players }) => ({
      date: dateOf(Number(day) * dayMs),
      games: Number(games),
      players: Number(players),
    })),
    next: last ? makeCursor(['summary', 'before', Number(last.day)]) : null,
  };
}
