import { fileURLToPath } from 'node:url';
import type { Kit, Service } from '@reverse-hangman/shared/node/service';
import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { openEnglish } from './english/dictionary';
import { freeDictionary } from './outside/free-dictionary';
import { guarded } from './outside/guarded';
import { internalRoutes, publicRoutes } from './routes';

const apiUrlRule = 'must be "off" or an http:// or https:// address';

export const wordServiceSettings = z.object({
  DICTIONARY_API_URL: z
    .union([z.literal('off'), httpUrlSetting(apiUrlRule)], apiUrlRule)
    .default('https://api.dictionaryapi.dev/api/v2'),
});

/** The build puts the dictionaries beside the bundled code. */
const builtDictionaries = fileURLToPath(new URL('dictionaries', import.meta.url));

export async function startWordService(
  { DICTIONARY_API_URL }: z.infer<typeof wordServiceSettings>,
  kit: Kit,
  folder: string = builtDictionaries,
): Promise<Service> {
  const outside =
    DICTIONARY_API_URL === 'off' ? null : guarded(freeDictionary(DICTIONARY_API_URL), kit.logger);
  const dictionaries = [await openEnglish(folder, outside)];
  return { routes: publicRoutes(dictionaries), internalRoutes: internalRoutes(dictionaries) };
}
