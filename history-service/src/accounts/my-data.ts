import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import type { Database } from '../database/database';
import { readGame } from '../games/queries';

/** All that is kept of a player but their password's hash, as JSON text, a game at a time. */
export async function* myData(database: Database, account: Profile): AsyncGenerator<string> {
  const games = await database.participant.findMany({
    where: { playerId: account.id },
    orderBy: { game: { finishedAt: 'asc' } },
  });
  yield `{"account":${JSON.stringify(account)},"games":[`;
  for (const [index, { gameId }] of games.entries()) {
    yield `${index === 0 ? '' : ','}\n${JSON.stringify(await readGame(database, gameId))}`;
  }
  yield '\n]}\n';
}
