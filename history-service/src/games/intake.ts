import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { handOver, successorsOf } from '../accounts/succession';
import { enterBoards } from '../challenges/challenges';
import { allFinished, chunksOf, type Connection, type Seat } from '../database/database';
import { insertRows } from '../database/sql';
import { ratingChangesIn } from '../ratings/queries';
import { rateSoloGames } from '../ratings/solo';
import { rateGames } from '../ratings/update';
import { countDailyResults, countDays, countPlay, countWords } from '../stats/totals';
import { upToDate } from '../upgrade/format-1';
import type { Archive } from './archive';
import { botTestFor } from './bots';
import { withoutIds } from './replay';
import { idsByPosition, nobody, rowsOf, type FinishedRecord, type NameNumber } from './rows';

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

/** Stores those of the guests' names that are new. */
async function keepGuestNames(
  transaction: Connection,
  records: FinishedRecord[],
): Promise<NameNumber> {
  const people = records.flatMap(({ summary, players }) =>
    summary.seats.flatMap((team) => team.players.filter(({ id }) => players.includes(id))),
  );
  const namesOf = new Map(people.map(({ id }): [string, string[]] => [id, []]));
  for (const ids of chunksOf([...namesOf.keys()])) {
    const where = { id: { in: ids } };
    for (const { id } of await transaction.account.findMany({ where, select: { id: true } }))
      namesOf.delete(id);
    const known = await transaction.guest.findMany({ where, orderBy: { nameNumber: 'asc' } });
    for (const { id, name } of known) namesOf.get(id)?.push(name);
  }
  const added = people.flatMap(({ id, name }) => {
    const names = namesOf.get(id);
    if (!names || names.includes(name)) return [];
    names.push(name);
    return { id, nameNumber: names.length - 1, name };
  });
  await insertRows(transaction, 'Guest', added);
  return ({ id, name }) => namesOf.get(id)?.indexOf(name) ?? 0;
}

/**
 * Stores new games and counts them, but moves no rating. It gives their seats. The caller holds the
 * write lock.
 */
export async function addGames(
  transaction: Connection,
  records: FinishedRecord[],
): Promise<Seat[]> {
  const nameNumber = await keepGuestNames(transaction, records);
  const hasBot = await botTestFor(transaction, records);
  const all = records.map((record) => rowsOf(upToDate(record), nameNumber, hasBot(record)));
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
  return seats;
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
    const boards = await enterBoards(transaction, fresh);
    await allFinished([
      addGames(
        transaction,
        fresh.map((record) => ({ ...arrived(record, now()), asBoard: boards.get(record) })),
      ).then((seats) => rateSoloGames(transaction, seats)),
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
