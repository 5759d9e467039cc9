import { waitToRetry } from '@reverse-hangman/shared/client/retry';
import type en from '@reverse-hangman/shared/texts/en.json';
import { createInstance, type i18n } from 'i18next';
import { loadFonts } from '../startup/fonts';
import { chosenLanguage, defaultLanguage, wantedLanguage } from './language';

const files = import.meta.glob<string>('../../../../shared/generated/texts/*.json', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** The address of each language's texts. A file's name is its language's code. */
const textsUrls = new Map(
  Object.entries(files).map(([path, url]) => [path.replace(/^.*\/|\.json$/g, ''), url]),
);

export const languages = [...textsUrls.keys()];

const latestWish = new WeakMap<i18n, string>();

/** The texts are fetched as data, so that a visitor gets those of one language alone. */
async function fetchTexts(language: string): Promise<unknown> {
  const url = textsUrls.get(language);
  const response = url === undefined ? undefined : await fetch(url);
  if (!response?.ok) throw new Error(`The texts for "${language}" could not be fetched.`);
  return response.json();
}

function addTexts(i18n: i18n, language: string, texts: unknown): void {
  i18n.addResourceBundle(language, 'translation', texts, false, false, { skipCopy: true });
}

/** Enough of a language for the first screen. */
export interface SomeTexts {
  language: string;
  texts: unknown;
}

/** The first screen's fonts have the line before the other screens' texts. */
async function startWith(i18n: i18n, { language, texts }: SomeTexts): Promise<void> {
  addTexts(i18n, language, texts);
  await loadFonts();
  for (let failures = 0; ; failures++) {
    try {
      addTexts(i18n, language, await fetchTexts(language));
      return;
    } catch {
      await waitToRetry(failures);
    }
  }
}

/**
 * Fails, and changes nothing, if the texts cannot be had. Resolves to false if another language
 * was asked for meanwhile.
 */
export async function switchLanguage(i18n: i18n, language: string): Promise<boolean> {
  latestWish.set(i18n, language);
  if (!i18n.hasResourceBundle(language, 'translation'))
    addTexts(i18n, language, await fetchTexts(language));
  if (latestWish.get(i18n) !== language) return false;
  await i18n.changeLanguage(language);
  return true;
}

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
export async function createI18n(some?: SomeTexts): Promise<i18n> {
  const instance = createInstance();
  await instance.init({
    resources: {},
    // React renders every translation as text, never as markup.
    interpolation: { escapeValue: false },
    // A screen that is opened before its texts have followed shows no keys meanwhile.
    parseMissingKeyHandler: some && ((_key: string, fallback?: string): string => fallback ?? '…'),
    react: { bindI18nStore: 'added' },
  });
  if (some) void startWith(instance, some);
  instance.on('languageChanged', () => describeDocument(instance));

  const follow = (): Promise<boolean> => switchLanguage(instance, wantedLanguage(languages));
  await follow().catch(() => switchLanguage(instance, defaultLanguage));
  // A tab that cannot fetch what another has chosen keeps the language that it has.
  chosenLanguage.subscribe(() => void follow().catch(() => undefined));
  return instance;
}
