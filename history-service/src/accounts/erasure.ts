// A deleted account's games stay, and stay in everybody's totals. All else under its id goes.
import type { Connection } from '../database/database';
import { writeRows, type Numeric } from '../database/sql';
import type { Archive } from '../games/archive';
import { makeGameRow, makeReplayRow, parseGameRow, type GameRow } from '../games/stored-game';
import { dropPlayerFromDays } from '../rollups/days';
import { dropTalliesOf } from '../rollups/tallies';
import { dropTimesOf } from '../rollups/times';
import { anonymise } from './anonymise';

const gamesAtOnce = 50;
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

/** Takes the player out of their oldest games. False when there were none left. */
async function eraseSome(transaction: Connection, playerId: string): Promise<boolean> {
  const end = await endOfStep(transaction, playerId);
  const rows = await transaction.$queryRaw<(GameRow & { replay: Uint8Array })[]>`
    SELECT g.*, r.replay FROM Participant p
    JOIN Game g ON g.finishedAt = p.finishedAt AND g.id = p.gameId
    JOIN Replay r ON r.finishedAt = p.finishedAt AND r.gameId = p.gameId
    WHERE p.playerId = ${playerId} AND p.finishedAt <= ${end}
    ORDER BY p.finishedAt LIMIT ${gamesAtOnce}`;
  const games = rows.map((row) =>
    anonymise({ ...parseGameRow(row), replay: row.replay }, playerId),
  );

  await writeRows(transaction, 'REPLACE', 'Game', games.map(makeGameRow));
  await writeRows(transaction, 'REPLACE', 'Replay', games.map(makeReplayRow));
  await transaction.participant.deleteMany({
    where: { playerId, gameId: { in: rows.map(({ id }) => id) } },
  });
  await dropPlayerFromDays(transaction, playerId, games);
  await dropTalliesOf(transaction, playerId);
  await dropTimesOf(transaction, playerId);
  return games.length > 0;
}

/** Goes a few games at a time, and takes up again where a crash left off. */
export async function finishErasures({ database, write }: Archive): Promise<void> {
  for (const { playerId } of await database.erasure.findMany({ where: { done: false } })) {
    while (await write((transaction) => eraseSome(transaction, playerId)));
    await database.erasure.update({ where: { playerId }, data: { done: true } });
  }
}
