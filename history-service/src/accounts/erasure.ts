// A deleted account's games stay. In each, its player gets no name and an id that is theirs in
// that game alone, so the games cannot be tied to the person or to each other.
import { randomUUID } from 'node:crypto';
import type { GameSummary, Replay } from '@reverse-hangman/shared/contracts/history';
import type { Database } from '../database/database';
import { packReplay, unpackReplay } from '../games/replay';

async function anonymise(database: Database, gameId: string, playerId: string): Promise<void> {
  const alias = randomUUID();
  const anonymous = { id: alias, name: 'Anonymous', guest: true };

  await database.$transaction(async (transaction) => {
    // The first write locks the game against another player's erasure.
    await transaction.game.updateMany({ where: { id: gameId }, data: { id: gameId } });
    const { count } = await transaction.participant.deleteMany({ where: { gameId, playerId } });
    if (count === 0) return;

    const game = await transaction.game.findUniqueOrThrow({ where: { id: gameId } });
    const summary = JSON.parse(game.summary) as GameSummary;
    for (const team of summary.seats)
      team.players = team.players.map((one) => (one.id === playerId ? anonymous : one));
    const replay = JSON.stringify(unpackReplay(game.replay)).replaceAll(
      `"${playerId}"`,
      `"${alias}"`,
    );

    await transaction.game.update({
      where: { id: gameId },
      data: { summary: JSON.stringify(summary), replay: packReplay(JSON.parse(replay) as Replay) },
      select: { id: true },
    });
    await transaction.round.updateMany({
      where: { gameId, wordmasterId: playerId },
      data: { wordmasterId: alias },
    });
    await transaction.round.updateMany({
      where: { gameId, guesserId: playerId },
      data: { guesserId: alias },
    });
  });
}

/** Goes game by game, and takes up again where a crash left off. */
export async function finishErasures(database: Database): Promise<void> {
  for (const { playerId } of await database.erasure.findMany({ where: { done: false } })) {
    for (const { gameId } of await database.participant.findMany({ where: { playerId } })) {
      await anonymise(database, gameId, playerId);
    }
    await database.erasure.update({ where: { playerId }, data: { done: true } });
  }
}

/** For a game that ended after one of its players had deleted their account. */
export async function eraseFromGame(
  database: Database,
  gameId: string,
  playerIds: string[],
): Promise<void> {
  for (const { playerId } of await database.erasure.findMany({
    where: { playerId: { in: playerIds } },
  })) {
    await anonymise(database, gameId, playerId);
  }
}
