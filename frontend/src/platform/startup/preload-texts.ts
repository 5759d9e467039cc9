import { wantedLanguage } from '../i18n/language';

/** The address of each language's texts. The build fills it in. */
declare const TEXTS: Record<string, string>;

document.head.append(
  Object.assign(document.createElement('link'), {
    rel: 'preload',
    as: 'fetch',
    crossOrigin: 'anonymous',
    href: TEXTS[wantedLanguage(Object.keys(TEXTS))],
  }),
);
