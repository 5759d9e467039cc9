import { chosenLanguage } from '../i18n/chosen-language';
import { pickLanguage } from '../i18n/pick-language';

/** The address of each language's texts. The build fills it in. */
declare const TEXTS: Record<string, string>;

const languages = Object.keys(TEXTS);
const chosen = languages.filter((language) => language === chosenLanguage.get());

document.head.append(
  Object.assign(document.createElement('link'), {
    rel: 'preload',
    as: 'fetch',
    crossOrigin: 'anonymous',
    href: TEXTS[pickLanguage([...chosen, ...navigator.languages], languages)],
  }),
);
