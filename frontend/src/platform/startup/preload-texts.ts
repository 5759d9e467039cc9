import { wantedLanguage } from '../i18n/language';

/** The address of each language's texts. The build fills it in. */
declare const TEXTS: Record<string, string>;

/** Asks for the visitor's texts, unless the site has started and does so itself. */
export function preloadTexts(): void {
  if (document.documentElement.hasAttribute('data-started')) return;
  document.head.append(
    Object.assign(document.createElement('link'), {
      rel: 'preload',
      as: 'fetch',
      crossOrigin: 'anonymous',
      href: TEXTS[wantedLanguage(Object.keys(TEXTS))],
    }),
  );
}
