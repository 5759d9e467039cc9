import { readdirSync, readFileSync } from 'node:fs';
import type { Environment } from '@reverse-hangman/shared/node/settings';
import { createInstance, type ResourceKey } from 'i18next';

export type Translate = (key: string, values?: Record<string, unknown>) => string;

export interface Texts {
  t: Translate;
  languages: string[];
  language: () => string;
}

/** The build puts one file for each language here. */
const folder = new URL('texts/', import.meta.url);

const fallback = 'en';

/** The language of a locale such as `de_AT.UTF-8`, if it is among those offered. */
function localeLanguage({ LC_ALL, LC_MESSAGES, LANG }: Environment, offered: string[]): string {
  const locale = [LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? '';
  const [language = '', region = ''] = locale.split(/[_.@-]/);
  return [`${language}-${region}`, language].find((code) => offered.includes(code)) ?? fallback;
}

export async function loadTexts(
  environment: Environment,
  chosen: () => string | null,
): Promise<Texts> {
  const languages = readdirSync(folder).map((file) => file.replace(/\.json$/, ''));
  const read = (code: string): ResourceKey =>
    JSON.parse(readFileSync(new URL(`${code}.json`, folder), 'utf8')) as ResourceKey;

  const i18n = createInstance();
  await i18n.init({
    resources: Object.fromEntries(languages.map((code) => [code, { translation: read(code) }])),
    lng: fallback,
    fallbackLng: fallback,
    interpolation: { escapeValue: false },
  });
  const language = (): string =>
    languages.find((code) => code === chosen()) ?? localeLanguage(environment, languages);
  return { languages, language, t: (key, values) => i18n.t(key, { ...values, lng: language() }) };
}
