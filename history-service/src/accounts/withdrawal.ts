import type { Connection } from '../database/database';
import { writeRows, type Numeric } from '../database/sql';
import {
  makeGameRow,
  makeReplayRow,
  parseGameRow,
  type GameRow,
  type WholeGame,
} from '../games/stored-game';
import { dropPlayerFromDays } from '../rollups/days';
import { dropTalliesOf } from '../rollups/tallies';
import { dropTimesOf } from '../rollups/times';

const gamesAtOnce = 25;
/** Of packed replays. A long race is unpacked to some thirty times its size. */
const bytesAtOnce = 256 * 1024;

/** When the last of the player's games finished that the next step should take. */
async function endOfStep(transaction: Connection, playerId: string): Promise<number> {
  const sizes = await transaction.$queryRaw<Record<'finishedAt' | 'bytes', Numeric>[]>`
    SELECT p.finishedAt, LENGTH(r.replay) AS bytes FROM Participant p
    JOIN Replay r ON r.finishedAt = p.finishedAt AND r.gameId = p.gameId
    WHERE p.playerId = ${playerId} ORDER BY p.finishedAt LIMIT ${gamesAtOnce}`;
  let total = 0;
  const last = sizes.find(({ bytes }) => (total += Number(bytes)) >= bytesAtOnce) ?? sizes.at(-1);
  return Number(last?.finishedAt ?? 0);
}

/**
 * Takes the player out of their oldest games, as `without` rewrites them, and out of their own
 * rollups. Gives those games as they now are: none, once the player has none left.
 */
export async function withdrawFromSome(
  transaction: Connection,
  playerId: string,
  without: (game: WholeGame) => Promise<WholeGame>,
): Promise<WholeGame[]> {
  const end = await endOfStep(transaction, playerId);
  const rows = await transaction.$queryRaw<(GameRow & { replay: Uint8Array })[]>`
    SELECT g.*, r.replay FROM Participant p
    JOIN Game g ON g.finishedAt = p.finishedAt AND g.id = p.gameId
    JOIN Replay r ON r.finishedAt = p.finishedAt AND r.gameId = p.gameId
    WHERE p.playerId = ${playerId} AND p.finishedAt <= ${end}
    ORDER BY p.finishedAt LIMIT ${gamesAtOnce}`;
  const games: WholeGame[] = [];
  for (const row of rows) games.push(await without({ ...parseGameRow(row), replay: row.replay }));

  await writeRows(transaction, 'REPLACE', 'Game', games.map(makeGameRow));
  await writeRows(transaction, 'REPLACE', 'Replay', games.map(makeReplayRow));
  await transaction.participant.deleteMany({
    where: { playerId, gameId: { in: rows.map(({ id }) => id) } },
  });
  await dropPlayerFromDays(transaction, playerId, games);
  await dropTalliesOf(transaction, playerId);
  await dropTimesOf(transaction, playerId);
  return games;
}
