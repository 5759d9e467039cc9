import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import * as z from 'zod';
import { besideTheCode } from './beside-the-code';
import { bundledSettings, openBundled } from './bundled/shelf';
import { createCatalogue } from './catalogue';
import { languageFacts } from './language-facts';
import { listSettings, openOwnLists, type Timing } from './lists/own-lists';
import { connectOutside, outsideSettings } from './outside/settings';
import { internalRoutes, publicRoutes } from './routes';

export const wordServiceSettings = z.object({
  ...outsideSettings.shape,
  ...bundledSettings.shape,
  ...listSettings.shape,
});

export { exportLists, importLists, type ListFile } from './lists/carry';
export { wordsOfFile, wordsOfLanguage } from './words-for-a-command';

export async function startWordService(
  settings: z.infer<typeof wordServiceSettings>,
  kit: Kit,
  dist: string = besideTheCode,
  timing?: Timing,
): Promise<Service> {
  const bundled = await openBundled(
    dist,
    connectOutside(settings, kit.logger),
    settings.LOADED_LANGUAGES,
  );
  const facts = languageFacts(dist);
  const own = openOwnLists(settings, { dist, bundled, kit }, timing);
  const catalogue = createCatalogue([bundled, own.hostFolder, own.uploads]);
  return {
    routes: publicRoutes(catalogue, facts, own.uploads, kit),
    internalRoutes: internalRoutes(catalogue, facts),
    async close() {
      await own.close();
      await bundled.close();
    },
  };
}
