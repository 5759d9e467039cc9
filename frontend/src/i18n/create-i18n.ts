import { createInstance, type i18n } from 'i18next';
import en from './en.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

export function createI18n(): i18n {
  const instance = createInstance();
  void instance.init({
    lng: 'en',
    resources: { en: { translation: en } },
    initAsync: false,
    // React renders every translation as text, never as markup.
    interpolation: { escapeValue: false },
  });
  return instance;
}
