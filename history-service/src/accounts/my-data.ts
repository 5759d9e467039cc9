import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import type { Archive } from '../games/archive';
import { readGame } from '../games/queries';

/** All that is kept of a player but their password's hash, as JSON text, a game at a time. */
export async function* myData(archive: Archive, account: Profile): AsyncGenerator<string> {
  const games = await archive.database.participant.findMany({
    select: { gameId: true },
    where: { playerId: account.id },
    orderBy: { finishedAt: 'asc' },
  });
  yield `{"account":${JSON.stringify(account)},"games":[`;
  for (const [index, { gameId }] of games.entries()) {
    yield `${index === 0 ? '' : ','}\n${JSON.stringify(await readGame(archive, gameId, account.id))}`;
  }
  yield '\n]}\n';
}
