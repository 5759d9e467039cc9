import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { DayStat } from '@reverse-hangman/shared/contracts/stats';
import { dateOf, dayMs } from '@reverse-hangman/shared/games/daily';
import { pageUpTo, parseCursor } from '@reverse-hangman/shared/node/paging';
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
import { slicesOf } from './slices';

const gamesAtOnce = 5000;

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
  const days = new Map<number, number>();
  for await (const slice of slicesOf(archive.database, selection, gamesAtOnce)) {
    const rows = await archive.database.$queryRaw<Record<'midnight' | 'games', Numeric>[]>`
      SELECT finishedAt - finishedAt % ${raw(String(dayMs))} AS midnight, COUNT(*) AS games
      FROM ${participantsIn(slice)} GROUP BY midnight ORDER BY midnight DESC LIMIT ${take}`;
    for (const { midnight, games } of rows) {
      const day = dayOf(Number(midnight));
      days.set(day, (days.get(day) ?? 0) + Number(games));
    }
  }
  return [...days]
    .map(([day, games]) => ({ day, games, players: 1 }))
    .sort((a, b) => b.day - a.day);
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
  const { items, next } = pageUpTo(limit, rows, ({ day }) => ['summary', 'before', Number(day)]);
  return {
    items: items.map(({ day, games, players }) => ({
      date: dateOf(Number(day) * dayMs),
      games: Number(games),
      players: Number(players),
    })),
    next,
  };
}
