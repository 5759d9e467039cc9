// Which games a bot had a part in. They stay out of everybody's statistics.
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { successorsOf } from '../accounts/succession';
import { chunksOf, type Connection, type Game } from '../database/database';
import { atTimesOf, idsByPosition, nobody, type GameRows } from './rows';

type Played = Pick<GameRecord, 'summary' | 'challenge'>;

/** Who chose a challenge's word has no seat in its games. */
const idsIn = ({ summary, challenge }: Played): string[] => [
  ...idsByPosition(summary),
  challenge?.wordmasterId ?? nobody,
];

/**
 * Gives the test for these games. A record lacks a mark that the host has set since its game began,
 * and only the record knows of a bot that has been deleted.
 */
export async function botTestFor(
  connection: Connection,
  records: Played[],
): Promise<(record: Played) => boolean> {
  const bots = new Set<string>();
  for (const ids of chunksOf([...new Set(records.flatMap(idsIn))])) {
    const where = { id: { in: ids }, bot: true };
    for (const { id } of await connection.account.findMany({ where, select: { id: true } }))
      bots.add(id);
    for (const [id, account] of await successorsOf(connection, ids)) if (account?.bot) bots.add(id);
  }
  return (record) =>
    idsIn(record).some((id) => bots.has(id)) ||
    record.summary.seats.some(({ players }) => players.some(({ bot }) => bot));
}

export async function markWithBot(transaction: Connection, games: Game[]): Promise<void> {
  const data = { withBot: true };
  const ids = { in: games.map(({ id }) => id) };
  const where = { ...atTimesOf(games), gameId: ids };
  await transaction.game.updateMany({ where: { id: ids }, data });
  await transaction.seat.updateMany({ where, data });
  await transaction.round.updateMany({ where, data });
}

/** For stored games: marks those of accounts that have become bots since, in `games` as well. */
export async function markGamesOfBots(transaction: Connection, games: GameRows[]): Promise<void> {
  const accounts = await transaction.account.findMany({
    where: { bot: true },
    select: { id: true },
  });
  const bots = new Set<string | null>(accounts.map(({ id }) => id));
  const hasBot = ({ seats, rounds }: GameRows): boolean =>
    seats.some(({ playerId }) => bots.has(playerId)) ||
    rounds.some(({ wordmasterId }) => bots.has(wordmasterId));

  for (const some of chunksOf(games.filter((rows) => !rows.game.withBot && hasBot(rows)))) {
    await markWithBot(
      transaction,
      some.map(({ game }) => game),
    );
    for (const { game, seats, rounds } of some)
      for (const row of [game, ...seats, ...rounds]) row.withBot = true;
  }
}
