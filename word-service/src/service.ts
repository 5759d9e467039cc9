import { dataDirChecks } from '@reverse-hangman/shared/node/data-dir';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { followAccounts } from './accounts';
import { besideTheCode } from './beside-the-code';
import { bundledSettings, openBundled } from './bundled/shelf';
import { createCatalogue } from './catalogue';
import { checkWord } from './check';
import { checkInTurn } from './check-in-turn';
import { languageFacts } from './language-facts';
import { listSettings, openOwnLists, type Timing } from './lists/own-lists';
import { countChecks } from './metrics';
import { connectOutside, outsideSettings } from './outside/settings';
import { internalRoutes, publicRoutes } from './routes';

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
  const own = openOwnLists(settings, { dist, bundled, kit }, timing);
  const catalogue = createCatalogue([bundled, own.hostFolder, own.uploads]);
  const accounts = await followAccounts(settings, own.uploads, kit);
  const check = countChecks(
    kit.metrics,
    checkInTurn((dictionary, query) => checkWord(dictionary, query, facts)),
  );
  return {
    routes: publicRoutes(catalogue, check, own.uploads, kit),
    internalRoutes: internalRoutes(catalogue, check, own.uploads, kit),
    checks: dataDirChecks(settings.DATA_DIR),
    async close() {
      await accounts?.stop();
      await own.close();
      await bundled.close();
    },
  };
}
