import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { handOver, successorsOf } from '../accounts/succession';
import { allFinished, chunksOf, type Connection } from '../database/database';
import { insertRows } from '../database/sql';
import { ratingChangesIn } from '../ratings/queries';
import { rateGames } from '../ratings/update';
import { countDailyResults, countDays, countPlay, countWords } from '../stats/totals';
import { upToDate } from '../upgrade/format-1';
import type { Archive } from './archive';
import { withoutIds } from './replay';
import { idsByPosition, nobody, rowsOf, type FinishedRecord } from './rows';

async function addReplays(transaction: Connection, records: FinishedRecord[]): Promise<void> {
  const rows = [];
  for (const { summary, replay } of records) {
    rows.push({
      finishedAt: new Date(summary.finishedAt),
      gameId: summary.id,
      replay: new Uint8Array(
        await withoutIds({ packed: replay, playerIds: idsByPosition(summary) }),
      ),
    });
  }
  await insertRows(transaction, 'Replay', rows);
}

async function keepGuestNames(transaction: Connection, records: FinishedRecord[]): Promise<void> {
  const names = new Map<string, string>();
  for (const { summary, players } of records) {
    for (const { id, name } of summary.seats.flatMap((team) => team.players))
      if (players.includes(id)) names.set(id, name);
  }
  for (const ids of chunksOf([...names.keys()])) {
    const where = { id: { in: ids } };
    for (const { id } of await transaction.account.findMany({ where, select: { id: true } }))
      names.delete(id);
    for (const guest of await transaction.guest.findMany({ where })) {
      const name = names.get(guest.id) ?? guest.name;
      if (name !== guest.name)
        await transaction.guest.update({ where: { id: guest.id }, data: { name } });
      names.delete(guest.id);
    }
  }
  await insertRows(
    transaction,
    'Guest',
    [...names].map(([id, name]) => ({ id, name })),
  );
}

/** Stores new games and counts them, but moves no rating. The caller holds the write lock. */
export async function addGames(transaction: Connection, records: FinishedRecord[]): Promise<void> {
  const all = records.map((record) => rowsOf(upToDate(record)));
  const counted = all.filter(({ game }) => game.counted);
  const seats = all.flatMap((one) => one.seats);

  // These share no table, so the database can work for one while another makes its rows.
  await allFinished([
    insertRows(
      transaction,
      'Game',
      all.map(({ game }) => game),
    ),
    insertRows(
      transaction,
      'Round',
      all.flatMap(({ rounds }) => rounds),
    ),
    countDays(transaction, counted).then(() => insertRows(transaction, 'Seat', seats)),
    addReplays(transaction, records),
    keepGuestNames(transaction, records),
    countWords(transaction, counted),
    countPlay(transaction, counted),
    countDailyResults(transaction, all),
  ]);

  // A game may end after a player has been taken over or deleted.
  const playerIds = records.flatMap(({ players }) => players);
  for (const [id, account] of await successorsOf(transaction, playerIds)) {
    if (account?.id === id) continue;
    const theirs = seats.filter(({ playerId }) => playerId === id);
    await handOver(transaction, id, account?.id, theirs);
  }
}

function arrived(record: GameRecord, now: number): FinishedRecord {
  const { daily } = record.summary;
  return {
    ...record,
    replay: Buffer.from(record.replay, 'base64'),
    players: idsByPosition(record.summary).filter((id) => id !== nobody),
    heldUntil: daily !== null && now < closeOf(daily) ? closeOf(daily) : null,
  };
}

const isRated = (record: GameRecord): boolean =>
  record.summary.ranked &&
  record.summary.result.reason !== 'called-off' &&
  !upToDate(record).tooFast;

export interface Receipt {
  /** How many of the games were new. */
  stored: number;
  /** Those of all the games, new or not. */
  ratingChanges: RatingChange[];
}

/**
 * Stores finished games, counts them and moves ratings in the order given, all in one transaction.
 * Games that are there already change nothing.
 */
export async function storeGames(
  { database, write, now }: Archive,
  records: GameRecord[],
): Promise<Receipt> {
  const stored = await write(async (transaction) => {
    const byId = new Map(records.map((record) => [record.summary.id, record]));
    const where = { id: { in: [...byId.keys()] } };
    for (const { id } of await transaction.game.findMany({ where, select: { id: true } }))
      byId.delete(id);

    const fresh = [...byId.values()];
    await allFinished([
      addGames(
        transaction,
        fresh.map((record) => arrived(record, now())),
      ),
      rateGames(
        transaction,
        fresh.filter(isRated).map(({ summary }) => summary),
      ),
    ]);
    return fresh.length;
  });
  const rated = records.filter(isRated).map(({ summary }) => summary.id);
  return { stored, ratingChanges: await ratingChangesIn(database, rated) };
}
