import { createInstance, type i18n } from 'i18next';
import type en from './en.json';
import enUrl from './en.json?url';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

/** The texts are fetched as data, so that a visitor gets those of one language alone. */
export async function createI18n(): Promise<i18n> {
  const texts = (await (await fetch(enUrl)).json()) as typeof en;
  const instance = createInstance();
  await instance.init({
    lng: 'en',
    resources: { en: { translation: texts } },
    // React renders every translation as text, never as markup.
    interpolation: { escapeValue: false },
  });
  return instance;
}
