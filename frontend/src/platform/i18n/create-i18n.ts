import type en from '@reverse-hangman/shared/texts/en.json';
import { createInstance, type i18n } from 'i18next';
import { chosenLanguage, wantedLanguage } from './chosen-language';
import { languages } from './languages';
import { defaultLanguage } from './pick-language';
import { switchLanguage } from './switch-language';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: { translation: typeof en };
  }
}

function describeDocument(i18n: i18n): void {
  const { language, t } = i18n;
  document.documentElement.lang = language;
  document.documentElement.dir = i18n.dir(language);
  document
    .querySelector('meta[name=description]')
    ?.setAttribute('content', `${t('home.headline')} ${t('home.pitch')}`);
}

/** Speaks the visitor's language, or English if that cannot be fetched. Fails if neither can. */
export async function createI18n(): Promise<i18n> {
  const instance = createInstance();
  await instance.init({
    resources: {},
    // React renders every translation as text, never as markup.
    interpolation: { escapeValue: false },
  });
  instance.on('languageChanged', () => describeDocument(instance));

  const follow = (): Promise<boolean> => switchLanguage(instance, wantedLanguage(languages));
  await follow().catch(() => switchLanguage(instance, defaultLanguage));
  // A tab that cannot fetch what another has chosen keeps the language that it has.
  chosenLanguage.subscribe(() => void follow().catch(() => undefined));
  return instance;
}
