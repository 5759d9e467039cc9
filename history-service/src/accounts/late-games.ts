import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Connection } from '../database/database';
import { selectAmong, sql } from '../database/sql';
import type { WholeGame } from '../games/stored-game';
import { anonymise, handOver } from './recasting';

/** By id: the account that stands for each of these players, or null if it has been deleted. */
export async function successorsOf(
  connection: Connection,
  playerIds: string[],
): Promise<Map<string, Player | null>> {
  const rows = await selectAmong<{ playerId: string; id: string | null; name: string | null }>(
    connection,
    playerIds,
    (ids) => sql`
      SELECT s.playerId, a.id, a.name FROM Succession s
      LEFT JOIN Account a ON a.id = s.accountId WHERE s.playerId IN (${ids})
      UNION ALL SELECT playerId, NULL, NULL FROM Erasure WHERE playerId IN (${ids})`,
  );
  return new Map(
    rows.map(({ playerId, id, name }) => [
      playerId,
      id === null || name === null ? null : { id, name, guest: false },
    ]),
  );
}

/** A game may end after a player has signed up, or been renamed, taken over or deleted. */
export async function withPlayersOfNow(
  transaction: Connection,
  games: WholeGame[],
): Promise<WholeGame[]> {
  const successors = await successorsOf(
    transaction,
    games.flatMap(({ players }) => players),
  );
  const current = [];
  for (let game of games) {
    for (const id of game.players) {
      const successor = successors.get(id);
      if (successor) game = await handOver(game, id, successor);
      else if (successor === null) game = await anonymise(game, id);
    }
    current.push(game);
  }
  return current;
}
