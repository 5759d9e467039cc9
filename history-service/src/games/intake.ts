import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { withPlayersOfNow } from '../accounts/late-games';
import type { Connection } from '../database/database';
import { chunksOf, selectAmong, sql, writeRows } from '../database/sql';
import { rateGames } from '../ratings/update';
import { rollUp } from '../rollups/roll-up';
import type { Archive } from './archive';
import { hasFalseTime } from './credible';
import { makeGameRow, makeReplayRow, type WholeGame } from './stored-game';

function gameOf(record: GameRecord, now: number): WholeGame {
  const { daily, finishedAt, seats } = record.summary;
  return {
    ...record,
    replay: Buffer.from(record.replay, 'base64'),
    finishedAt: Date.parse(finishedAt),
    players: [...new Set(seats.flatMap((team) => team.players.map(({ id }) => id)))],
    heldUntil: daily !== null && now < closeOf(daily) ? closeOf(daily) : null,
  };
}

async function unseen(transaction: Connection, records: GameRecord[]): Promise<GameRecord[]> {
  const byId = new Map(records.map((record) => [record.summary.id, record]));
  const stored = await selectAmong<{ id: string }>(
    transaction,
    byId.keys(),
    (ids) => sql`SELECT id FROM Game WHERE id IN (${ids})`,
  );
  for (const { id } of stored) byId.delete(id);
  return [...byId.values()];
}

const isRated = (game: WholeGame): boolean =>
  game.summary.ranked && game.summary.result.reason !== 'called-off' && !hasFalseTime(game);

const gamesPerStatement = 50;

async function insertGames(transaction: Connection, games: WholeGame[]): Promise<void> {
  for (const some of chunksOf(games, gamesPerStatement)) {
    await writeRows(transaction, 'INSERT', 'Game', some.map(makeGameRow));
    await writeRows(transaction, 'INSERT', 'Replay', some.map(makeReplayRow));
  }
}

/**
 * Stores finished games with their rollups, and moves ratings in the order given, all in one
 * transaction. Games that are there already change nothing. Gives the number of new ones.
 */
export const storeGames = (
  { write, terms, now }: Archive,
  records: GameRecord[],
): Promise<number> =>
  write(async (transaction) => {
    const fresh = (await unseen(transaction, records)).map((record) => gameOf(record, now()));
    const games = await withPlayersOfNow(transaction, fresh);
    const ranked = games.filter(isRated).map(({ summary }) => summary);

    // These share no table, so the database can work for one while another makes its rows.
    const jobs = [
      insertGames(transaction, games),
      rollUp(transaction, terms, games),
      rateGames(transaction, ranked),
    ];
    // None may still be writing when another's failure ends the transaction.
    await Promise.allSettled(jobs);
    await Promise.all(jobs);
    return games.length;
  });
