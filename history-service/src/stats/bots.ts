// Takes the games of an account that has become a bot out of the totals. It goes a few at a time, so
// that a running server gets its writes in between, and any process can take up where one has died.
import { dateOf, dayMs, startOf } from '@reverse-hangman/shared/games/daily';
import type { Connection, Game, Prisma } from '../database/database';
import type { Archive } from '../games/archive';
import { markWithBot } from '../games/bots';
import { withSeatsAndRounds } from '../games/rows';
import { during } from '../games/selection';
import { periodAt, periodsOfPlay } from './periods';
import { countDailyResults, countGames } from './totals';

const gamesAtOnce = 20;

type TimeTotal = Prisma.PlayTotalModel;

/** A day's best is among its seats, and a longer period's among its days. */
async function bestTimeFor(transaction: Connection, total: TimeTotal): Promise<bigint | null> {
  const { measure, kind, days, date, dictionary, opponent, level, ranked, name } = total;
  const span = { start: startOf(date), end: startOf(date) + days * dayMs };
  const mode = { kind, opponent, ranked };
  if (days > 1) {
    const dates = { gte: date, lt: dateOf(span.end) };
    const where = { ...mode, measure, days: 1, date: dates, dictionary, level, name };
    return (await transaction.playTotal.aggregate({ where, _min: { least: true } }))._min.least;
  }
  const where = {
    ...during(span),
    ...mode,
    dictionary: dictionary || null,
    level: level || null,
    shape: name,
    daily: null,
    counted: true,
    withBot: false,
  };
  return (await transaction.seat.aggregate({ where, _min: { solveMs: true } }))._min.solveMs;
}

async function findBestTimes(transaction: Connection, games: Game[]): Promise<void> {
  const kind = { in: [...new Set(games.map((game) => game.kind))] };
  for (const days of [...periodsOfPlay].reverse()) {
    const date = { in: games.map(({ finishedAt }) => periodAt(finishedAt, days).date) };
    const where = { measure: 'time', kind, days, date, least: { lt: 0 } };
    for (const total of await transaction.playTotal.findMany({ where })) {
      const least = (await bestTimeFor(transaction, total)) ?? 0;
      await transaction.playTotal.updateMany({ where: total, data: { least } });
    }
  }
}

async function takeOut(transaction: Connection, ids: string[]): Promise<void> {
  const games = await transaction.game.findMany({ where: { id: { in: ids }, withBot: false } });
  const all = await withSeatsAndRounds(transaction, games);
  const counted = all.filter(({ game }) => game.counted);
  await countGames(transaction, counted, { gameId: { notIn: ids } }, -1);
  await countDailyResults(transaction, all, -1);
  await markWithBot(transaction, games);
  await findBestTimes(transaction, games);
}

interface Part {
  gameId: string;
  finishedAt: Date;
}

/** Who chose a challenge's word has rounds in its games, but no seat. */
function partsOf(playerId: string): ((connection: Connection, from?: Date) => Promise<Part[]>)[] {
  const next = {
    select: { gameId: true, finishedAt: true },
    orderBy: { finishedAt: 'asc' },
    take: gamesAtOnce,
  } as const;
  const since = (gte?: Date): { finishedAt: { gte?: Date }; withBot: false } => ({
    finishedAt: { gte },
    withBot: false,
  });
  return [
    ({ seat }, from) => seat.findMany({ ...next, where: { playerId, ...since(from) } }),
    ({ round }, from) =>
      round.findMany({ ...next, where: { wordmasterId: playerId, ...since(from) } }),
  ];
}

/** `onProgress` hears about how many games are done. */
export async function takeOutOfTotals(
  { database, write }: Archive,
  playerId: string,
  onProgress: (games: number) => void,
  stopping?: AbortSignal,
): Promise<void> {
  let done = 0;
  for (const read of partsOf(playerId)) {
    let parts = await read(database);
    while (parts.length > 0) {
      if (stopping?.aborted) return;
      const ids = [...new Set(parts.map(({ gameId }) => gameId))];
      await write((transaction) => takeOut(transaction, ids));
      onProgress((done += ids.length));
      parts = await read(database, parts.at(-1)?.finishedAt);
    }
  }
  await write((transaction) => transaction.recount.deleteMany({ where: { playerId } }));
}

export async function finishRecounts(archive: Archive, stopping: AbortSignal): Promise<void> {
  for (const { playerId } of await archive.database.recount.findMany())
    await takeOutOfTotals(archive, playerId, () => undefined, stopping);
}
