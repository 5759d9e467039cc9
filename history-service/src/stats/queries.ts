// Everybody's figures come from the totals, and from the games at the ends of a range. A player's
// come from that player's own rows.
import { opponentSchema } from '@reverse-hangman/shared/contracts/game';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import {
  type DayStat,
  type FirstLetterStat,
  type LetterStat,
  type OutcomeStat,
  type PlayerRecord,
  type TimeStat,
  type WordStat,
  type WordStatsQuery,
} from '@reverse-hangman/shared/contracts/stats';
import { dateOf, startOf } from '@reverse-hangman/shared/games/daily';
import { bySize } from '@reverse-hangman/shared/games/hashi/shapes';
import { levels } from '@reverse-hangman/shared/games/levels';
import { pageUpTo, positionIn } from '@reverse-hangman/shared/node/paging';
import { isSlur } from '@reverse-hangman/shared/node/slurs';
import * as z from 'zod';
import type { Connection } from '../database/database';
import { countPlayers, lettersIn, rankWords, type WordSearch } from '../database/sql';
import type { Archive } from '../games/archive';
import { allTime, among, during, requireOwnWords } from '../games/selection';
import type { Selection, Span } from '../games/selection';
import { cover, periodOfAllTime, periodsOfPlay, periodsOfWords } from './periods';
import { any, letterFigures, modeName, modeNames, type Figure, type Measure } from './totals';

/** A condition on Game, Seat or Round. */
type Rows = Selection['columns'] & ReturnType<typeof during> & { counted: true };

const rowsDuring = ({ columns }: Selection, span: Span): Rows => ({
  ...columns,
  ...during(span),
  counted: true,
});

/** Every game counts in the totals. Under a `player` filter, an unlisted one counts for them alone. */
function rowsOfPlayer(selection: Selection): Rows[] {
  const { span, player, callerId, meetings } = selection;
  const listed = player === callerId ? undefined : true;
  return among(meetings).map((games) => ({ ...rowsDuring(selection, span), listed, ...games }));
}

function wordSources(selection: Selection): Pick<WordSearch, 'totals' | 'rounds' | 'isAddedUp'> {
  const { columns, span, player } = selection;
  if (player !== undefined) {
    // A player is shown also those of their words that stay out of the public lists.
    const rounds = rowsOfPlayer(selection).map((rows) => ({ ...rows, wordmasterId: player }));
    return { totals: [], rounds, isAddedUp: false };
  }
  const { kind, dictionary = any, opponent, level, ranked } = columns;
  const mode = modeName(columns);
  if (span.start === allTime.start && span.end === allTime.end)
    return {
      totals: [{ kind, dictionary, mode, ...periodOfAllTime }],
      rounds: [],
      isAddedUp: true,
    };

  const exactModes = modeNames({
    opponent: opponent ? [opponent] : opponentSchema.options,
    level: level ? [level] : [null, ...levels],
    ranked: ranked === undefined ? [false, true] : [ranked],
  });
  const scope = { kind, dictionary, mode: mode === modeName({}) ? mode : { in: exactModes } };
  const { periods, ends } = cover(span, periodsOfWords);
  const chosen = { listable: true, wordmasterId: { not: null }, word: { not: null } };
  return {
    totals: periods.map((period) => ({ ...scope, ...period })),
    rounds: ends.map((end) => ({ ...rowsDuring(selection, end), ...chosen })),
    isAddedUp: false,
  };
}

export async function wordStats(
  { reader }: Archive,
  selection: Selection,
  { sort, minCount, cursor, limit }: WordStatsQuery,
): Promise<Page<WordStat>> {
  requireOwnWords(selection);
  const after = positionIn(
    z.object({ sort: z.literal(sort), word: z.string(), count: z.int().min(1), points: z.int() }),
    cursor,
  );
  const search = { ...wordSources(selection), sort, minCount, after, take: limit + 1 };
  const { items, next } = pageUpTo(limit, await rankWords(reader, search), (last) => ({
    sort,
    ...last,
  }));
  return {
    items: items
      // A word may have been counted before it was known as a slur.
      .filter(({ word }) => selection.player !== undefined || !isSlur(word))
      .map(({ word, count, points }) => ({ word, count, averagePoints: points / count })),
    next,
  };
}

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

type Listing<Item> = (
  archive: Archive,
  selection: Selection,
  query: PageQuery,
) => Promise<Page<Item>>;

const byName = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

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

export async function playerRecord(
  { reader }: Archive,
  selection: Selection,
): Promise<PlayerRecord> {
  const parts = rowsOfPlayer(selection).map((rows) =>
    reader.seat.groupBy({
      by: ['result'],
      where: { ...rows, playerId: selection.player, own: true },
      _count: true,
      _sum: { roundsGuessed: true, pointsScored: true, wordsChosen: true, pointsConceded: true },
    }),
  );
  const groups = (await Promise.all(parts)).flat();
  const total = (value: (group: (typeof groups)[number]) => number | null): number =>
    groups.reduce((sum, group) => sum + (value(group) ?? 0), 0);
  const ending = (wanted: string): number =>
    total(({ result, _count }) => (result === wanted ? _count : 0));
  return {
    games: total(({ _count }) => _count),
    wins: ending('win'),
    draws: ending('draw'),
    losses: ending('loss'),
    roundsGuessed: total(({ _sum }) => _sum.roundsGuessed),
    pointsScored: total(({ _sum }) => _sum.pointsScored),
    wordsChosen: total(({ _sum }) => _sum.wordsChosen),
    pointsConceded: total(({ _sum }) => _sum.pointsConceded),
  };
}
