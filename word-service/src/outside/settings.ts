import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { freeDictionary } from './free-dictionary';
import { guarded } from './guarded';
import type { OutsideDictionary } from './outside-dictionary';

const apiUrlRule = 'must be "off" or an http:// or https:// address';

export const outsideSettings = z.object({
  DICTIONARY_API_URL: z
    .union([z.literal('off'), httpUrlSetting(apiUrlRule)], apiUrlRule)
    .default('https://api.dictionaryapi.dev/api/v2'),
});

export function connectOutside(
  { DICTIONARY_API_URL }: z.infer<typeof outsideSettings>,
  logger: Logger,
): (language: Language) => OutsideDictionary | null {
  const english =
    DICTIONARY_API_URL === 'off' ? null : guarded(freeDictionary(DICTIONARY_API_URL), logger);
  return (language) => (language === 'en' ? english : null);
}
