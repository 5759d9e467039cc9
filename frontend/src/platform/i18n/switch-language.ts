import type { i18n } from 'i18next';
import { textsUrls } from './languages';

const latestWish = new WeakMap<i18n, string>();

/** The texts are fetched as data, so that a visitor gets those of one language alone. */
async function fetchTexts(language: string): Promise<unknown> {
  const url = textsUrls.get(language);
  const response = url === undefined ? undefined : await fetch(url);
  if (!response?.ok) throw new Error(`The texts for "${language}" could not be fetched.`);
  return response.json();
}

/**
 * Fails, and changes nothing, if the texts cannot be had. Resolves to false if another language
 * was asked for meanwhile.
 */
export async function switchLanguage(i18n: i18n, language: string): Promise<boolean> {
  latestWish.set(i18n, language);
  if (!i18n.hasResourceBundle(language, 'translation'))
    i18n.addResourceBundle(language, 'translation', await fetchTexts(language));
  if (latestWish.get(i18n) !== language) return false;
  await i18n.changeLanguage(language);
  return true;
}
