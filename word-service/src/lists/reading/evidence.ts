import { alphabetOf, languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import type { LanguageFacts } from '../../language-facts';
import { shareOf } from './sample';
import { spellerFor } from './speller';

/** Letters that a language writes though they are no keys. Folding would accept any accent. */
const accented: Partial<Record<Language, string>> = {
  nl: 'ëï',
  fr: 'àâçéèêëîïôùûü',
  es: 'áéíóúü',
  pt: 'áàâãçéêíóôõú',
  it: 'àèéìòù',
  tr: 'âîû',
  mt: 'àèìòù',
  ar: 'آأإؤئ',
};

/** Letters of its loanwords, which speak neither for a language nor against it. */
const borrowed: Partial<Record<Language, string>> = {
  en: 'àâçéèêëïñôöûüæœ',
  de: 'é',
  nl: 'áäçéèêóöü',
  sv: 'é',
  da: 'é',
  nb: 'éô',
};

/** How much a word speaks for a language, from -1 to 2: by its letters, and by being common in it. */
export type Weigh = (entry: string, language: Language) => number;

export function weighWith(facts: Pick<LanguageFacts, 'isCommon'>): Weigh {
  const scales = new Map(languages.map((language) => [language, scaleFor(language)]));

  function scaleFor(language: Language): (entry: string) => number {
    const { letters, fold } = alphabetOf(language);
    const loans = borrowed[language] ?? '';
    const own = letters.join('') + Object.keys(fold).join('') + (accented[language] ?? '');
    const isWritten = new RegExp(`^[\\P{L}ʼ${own}${loans}]+$`, 'u');
    const telling = new RegExp(`(?![a-z${loans}])[${own}]`, 'u');
    const spell = spellerFor(language);

    return (entry) => {
      const word = spell(entry);
      if (typeof word === 'string') return -1;
      if (!isWritten.test(word.spelling)) return -0.5;
      const parts = word.spelling.includes(' ') ? word.spelling.split(' ').map(spell) : [word];
      const commonness = shareOf(
        parts,
        (part) => typeof part !== 'string' && facts.isCommon(language, part.letters),
      );
      return Number(telling.test(word.spelling)) + commonness;
    };
  }

  return (entry, language) => scales.get(language)?.(entry) ?? 0;
}
