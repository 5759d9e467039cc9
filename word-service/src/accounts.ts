import type { PlayerChange, Revocations } from '@reverse-hangman/shared/contracts/account';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { resumeRevocations } from '@reverse-hangman/shared/node/revocations';
import type { Kit } from '@reverse-hangman/shared/node/service';
import type { Uploads } from './lists/uploads';

/** Hears from history-service which tokens have ended, and whose uploads go or change hands. */
export async function followAccounts(
  { HISTORY_SERVICE_URL, DATA_DIR }: { HISTORY_SERVICE_URL?: string; DATA_DIR: string },
  uploads: Uploads,
  kit: Kit,
): Promise<Job | null> {
  if (!HISTORY_SERVICE_URL) {
    kit.logger.info('HISTORY_SERVICE_URL is not set, so a token that has been ended still works');
    return null;
  }
  const history = connectNeighbour(HISTORY_SERVICE_URL, kit.tokens);
  const fetch = (since?: string): Promise<Revocations> =>
    history.json('GET', '/revocations', { query: { since } });

  async function onChange({ playerId, becomes }: PlayerChange): Promise<void> {
    if (!becomes) await uploads.removeAllOf(playerId);
    else if (becomes.id !== playerId) await uploads.handOver(playerId, becomes.id);
  }

  const place = { dataDir: DATA_DIR, service: 'word' };
  const catchUp = await resumeRevocations(fetch, kit, { ...place, onChange });
  return startJob('Fetching ended sessions and changed accounts', 2000, kit.logger, catchUp);
}
