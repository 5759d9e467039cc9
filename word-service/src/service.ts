import { fileURLToPath } from 'node:url';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import type * as z from 'zod';
import { openBundled } from './bundled/shelf';
import { createCatalogue } from './catalogue';
import { languageFacts } from './language-facts';
import { connectOutside, outsideSettings } from './outside/settings';
import { internalRoutes, publicRoutes } from './routes';

export const wordServiceSettings = outsideSettings;

/** The build puts the dictionaries and the workers beside the bundled code. */
const besideTheCode = fileURLToPath(new URL('.', import.meta.url));

export async function startWordService(
  settings: z.infer<typeof wordServiceSettings>,
  kit: Kit,
  dist: string = besideTheCode,
): Promise<Service> {
  const bundled = await openBundled(dist, connectOutside(settings, kit.logger));
  const facts = languageFacts(dist);
  const catalogue = createCatalogue([bundled]);
  return {
    routes: publicRoutes(catalogue, facts),
    internalRoutes: internalRoutes(catalogue, facts),
    close: () => bundled.close(),
  };
}
