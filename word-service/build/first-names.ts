import { allLocales } from '@faker-js/faker';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { inCyrillic } from './languages/serbo-croatian';

type Locale = keyof typeof allLocales;

const locales: Partial<Record<Language, Locale>> = {
  pt: 'pt_BR',
  nb: 'nb_NO',
  cs: 'cs_CZ',
  sr: 'sr_RS_latin',
  ka: 'ka_GE',
  mt: 'it',
};

function namesIn(locale: Locale): string[] {
  const { generic = [], female = [], male = [] } = allLocales[locale].person?.first_name ?? {};
  return [...generic, ...female, ...male];
}

/** In lower case: a language's own, and the English ones that films bring. Many are words as well. */
export function firstNamesIn(language: Language): Set<string> {
  const names = [...namesIn(locales[language] ?? (language as Locale)), ...namesIn('en')].map(
    (name) => name.toLocaleLowerCase(language),
  );
  return new Set(language === 'sr' ? names.map(inCyrillic) : names);
}
