import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import { startChore, type Chore } from '@reverse-hangman/shared/node/chore';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { deletedPlayersIn, resumeRevocations } from '@reverse-hangman/shared/node/revocations';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Uploads } from './lists/uploads';

/** Hears from history-service which tokens have ended, and removes a deleted account's uploads. */
export async function followAccounts(
  { HISTORY_SERVICE_URL, DATA_DIR }: { HISTORY_SERVICE_URL?: string; DATA_DIR: string },
  uploads: Uploads,
  kit: Kit,
): Promise<Chore | null> {
  if (!HISTORY_SERVICE_URL) {
    kit.logger.info('HISTORY_SERVICE_URL is not set, so a token that has been ended still works');
    return null;
  }
  const history = connectNeighbour(HISTORY_SERVICE_URL, kit.tokens);
  const deleted = new Set<string>();

  async function fetch(since?: string): Promise<Revocations> {
    const answer = await history.json<Revocations>('GET', '/revocations', { query: { since } });
    for (const playerId of deletedPlayersIn(answer.keys)) deleted.add(playerId);
    return answer;
  }

  const catchUp = await resumeRevocations(fetch, kit, { dataDir: DATA_DIR, service: 'word' });
  return startChore('Fetching ended sessions and deleted accounts', 2000, kit.logger, async () => {
    await catchUp();
    for (const playerId of deleted) await uploads.removeAllOf(playerId);
    deleted.clear();
  });
}
