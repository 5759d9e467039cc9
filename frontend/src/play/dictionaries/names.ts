import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { bundledIds, hiddenListId, medicalId } from '@reverse-hangman/shared/word-lists';
import type { TFunction } from 'i18next';
import { isolate } from '../../platform/i18n/format';

export const isBundled = (id: string): boolean => bundledIds.includes(id);

export const languageOfBundled = (id: string): Language =>
  languages.find((language) => language === id) ?? 'en';

/** The id of a word game's dictionary. */
export const dictionaryIn = ({ dictionary }: Record<string, unknown>): string | undefined =>
  typeof dictionary === 'string' ? dictionary : undefined;

/** A language's name in its own tongue, or in that of a locale. */
export const languageName = (language: string, locale: string): string =>
  new Intl.DisplayNames(locale, { type: 'language' }).of(language) ?? language;

/** Browsers leave out the names of whole locales, and then answer in another. */
const ownNames: Partial<Record<Language, string>> = { ka: 'ქართული', mt: 'Malti' };

export const ownName = (language: Language): string =>
  ownNames[language] ?? languageName(language, language);

/** `listName` is what the server calls it, which counts for a list alone. */
export function dictionaryName(
  t: TFunction,
  locale: string,
  id: string,
  listName?: string,
): string {
  if (id === medicalId) return t('dictionaries.medical');
  if (isBundled(id)) return languageName(id, locale);
  return listName && id !== hiddenListId ? isolate(listName) : t('dictionaries.ownList');
}
