import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { httpUrlSetting } from '@reverse-hangman/shared/node/settings';
import * as z from 'zod';
import { freeDictionary } from './free-dictionary';
import type { OutsideDictionary } from './outside-dictionary';
import { wiktionary } from './wiktionary';

const apiUrlRule = 'must be "off" or an http:// or https:// address';
const apiUrlSetting = z
  .union([z.literal('off'), httpUrlSetting(apiUrlRule)], apiUrlRule)
  .optional();

export const outsideSettings = z.object({
  DICTIONARY_API_URL: apiUrlSetting,
  WIKTIONARY_API_URL: apiUrlSetting,
  WIKTIONARY_CONTACT: z
    .string()
    .regex(
      /^[ -~]{1,200}$/,
      'must be an e-mail or web address, in ASCII, of at most 200 characters',
    )
    .optional(),
});
export type OutsideSettings = z.infer<typeof outsideSettings>;

/** Null for an API that is not to be called. A host who points one elsewhere wants no calls to the other. */
export function outsideUrls({
  DICTIONARY_API_URL,
  WIKTIONARY_API_URL,
}: OutsideSettings): Record<'english' | 'others', string | null> {
  if (DICTIONARY_API_URL === 'off') return { english: null, others: null };
  const others =
    WIKTIONARY_API_URL ?? (DICTIONARY_API_URL ? 'off' : 'https://en.wiktionary.org/api/rest_v1');
  return {
    english: DICTIONARY_API_URL ?? 'https://api.dictionaryapi.dev/api/v2',
    others: others === 'off' ? null : others,
  };
}

export function connectOutside(
  settings: OutsideSettings,
  kit: Kit,
): (language: Language) => OutsideDictionary | null {
  const urls = outsideUrls(settings);
  const others =
    urls.others === null ? null : wiktionary(urls.others, settings.WIKTIONARY_CONTACT, kit);
  const english =
    urls.english === null ? null : freeDictionary(urls.english, others?.('en') ?? null, kit);
  return (language) => (language === 'en' ? english : (others?.(language) ?? null));
}
