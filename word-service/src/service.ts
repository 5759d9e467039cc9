import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { PlayerChange, Revocations } from '@reverse-hangman/shared/contracts/account';
import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import { createFairLine, type FairLine } from '@reverse-hangman/shared/node/fair-line';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { connectNeighbour } from '@reverse-hangman/shared/node/neighbour';
import { resumeRevocations } from '@reverse-hangman/shared/node/revocations';
import { followSanctions, type FollowedSanctions } from '@reverse-hangman/shared/node/sanctions';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import { Router } from 'express';
import * as z from 'zod';
import { besideTheCode } from './beside-the-code';
import { bundledSettings, openBundled } from './bundled/dictionaries';
import { createCatalogue } from './catalogue';
import { checkWord, type Check } from './check';
import { languageFacts } from './language-facts';
import { withLicences } from './licences';
import { moderationRoutes } from './lists/moderation';
import { listSettings, openOwnLists, type Timing } from './lists/own-lists';
import type { Uploads } from './lists/uploads';
import { countChecks } from './metrics';
import { connectOutside, outsideSettings } from './outside/settings';
import { internalRoutes, publicRoutes } from './routes';
import { checkByRulings, publicCatalogue } from './rulings';
import { statusRoutes } from './status';

/** Hears from history-service which tokens have ended, and whose uploads go or change hands. */
async function followAccounts(
  history: Transport | null,
  dataDir: string,
  { uploads, sanctions }: { uploads: Uploads; sanctions: FollowedSanctions },
  kit: Kit,
): Promise<Job | null> {
  if (!history) {
    kit.logger.info('HISTORY_SERVICE_URL is not set, so a token that has been ended still works');
    return null;
  }
  const fetch = (since?: string): Promise<Revocations> =>
    history.json('GET', '/revocations', { query: { since } });

  async function onChange({ playerId, becomes }: PlayerChange): Promise<void> {
    if (!becomes) await uploads.removeAllOf(playerId);
    else if (becomes.id !== playerId) await uploads.handOver(playerId, becomes.id);
  }

  const place = { dataDir, service: 'word', onSanctions: sanctions.catchUp };
  const catchUp = await resumeRevocations(fetch, kit, { ...place, onChange });
  return startJob('Fetching ended sessions and changed accounts', 2000, kit.logger, catchUp);
}

/**
 * A bundled dictionary may judge one word at a time, and take long over some. So addresses take
 * turns, and an address's games have a turn apart from its public checks.
 */
function checkInTurn(check: Check): Check {
  const lines = new Map<string, FairLine>();

  return (dictionary, query) => {
    const { id, origin } = dictionary.about;
    if (origin !== 'bundled') return check(dictionary, query);

    const line = lines.get(id) ?? createFairLine({ what: 'words', atOnce: 1, perCaller: Infinity });
    lines.set(id, line);
    const { purpose, address = '' } = query.asker;
    const find: typeof dictionary.find = (letters, typed) =>
      line.run(`${purpose} ${address}`, () => dictionary.find(letters, typed));
    return check({ ...dictionary, find }, query);
  };
}

export const wordServiceSettings = z.object({
  ...outsideSettings.shape,
  ...bundledSettings.shape,
  ...listSettings.shape,
  HISTORY_SERVICE_URL: httpUrlSetting().optional(),
});

export { exportLists, importLists, type ListFile } from './lists/carry';
export { wordsOfFile, wordsOfLanguage } from './words-for-a-command';

export async function startWordService(
  settings: z.infer<typeof wordServiceSettings>,
  kit: Kit,
  dist: string = besideTheCode,
  timing?: Timing,
): Promise<Service> {
  const bundled = await openBundled(dist, connectOutside(settings, kit), settings.LOADED_LANGUAGES);
  const facts = languageFacts(dist);
  const { HISTORY_SERVICE_URL, DATA_DIR: dataDir } = settings;
  const history = HISTORY_SERVICE_URL ? connectNeighbour(HISTORY_SERVICE_URL, kit.tokens) : null;
  const sanctions = await followSanctions({ history, redis: kit.redis, dataDir, service: 'word' });
  const { isBanned, rulingsIn } = sanctions;
  const own = openOwnLists(settings, { dist, bundled, kit, isBanned }, timing);
  const catalogue = createCatalogue([withLicences(bundled), own.hostFolder, own.uploads]);
  const accounts = await followAccounts(history, dataDir, { ...own, sanctions }, kit);
  const check = countChecks(
    kit.metrics,
    checkByRulings(
      checkInTurn((dictionary, query) => checkWord(dictionary, query, facts)),
      rulingsIn,
    ),
  );
  return {
    routes: publicRoutes(publicCatalogue(catalogue, rulingsIn), check, own.uploads, kit),
    internalRoutes: Router().use(
      internalRoutes(catalogue, check, own.uploads, kit).use(moderationRoutes(own.uploads, kit)),
      statusRoutes(settings, own.uploads, kit),
    ),
    checks: dataDirChecks(settings.DATA_DIR),
    async close() {
      await accounts?.stop();
      await own.close();
      await bundled.close();
    },
  };
}
