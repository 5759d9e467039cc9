import { fileURLToPath } from 'node:url';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import type * as z from 'zod';
import { openBundled } from './bundled/shelf';
import { createCatalogue } from './catalogue';
import { languageFacts } from './language-facts';
import { listSettings, openOwnLists, type Timing } from './lists/own-lists';
import { connectOutside, outsideSettings } from './outside/settings';
import { internalRoutes, publicRoutes } from './routes';

export const wordServiceSettings = outsideSettings.extend(listSettings.shape);

/** With nowhere to keep own lists, it serves the bundled dictionaries alone. */
type Settings = z.infer<typeof outsideSettings> &
  (z.infer<typeof listSettings> | { DATA_DIR?: never });

/** The build puts the dictionaries and the workers beside the bundled code. */
const besideTheCode = fileURLToPath(new URL('.', import.meta.url));

export async function startWordService(
  settings: Settings,
  kit: Kit,
  dist: string = besideTheCode,
  timing?: Timing,
): Promise<Service> {
  const bundled = await openBundled(dist, connectOutside(settings, kit.logger));
  const facts = languageFacts(dist);
  const own = settings.DATA_DIR
    ? openOwnLists(settings, { dist, bundled, logger: kit.logger }, timing)
    : null;
  const catalogue = createCatalogue(own ? [bundled, own.hostFolder, own.uploads] : [bundled]);
  return {
    routes: publicRoutes(catalogue, facts, own?.uploads, kit),
    internalRoutes: internalRoutes(catalogue, facts),
    async close() {
      await own?.close();
      await bundled.close();
    },
  };
}
