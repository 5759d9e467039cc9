import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { alphabetOf, languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { playedWordIn } from '@reverse-hangman/shared/played-word';
import { files } from '../../bundled/files';
import { languageFacts } from '../../language-facts';
import { findRow } from '../../sorted-table';
import { sum } from './sample';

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

/**
 * How much an entry speaks for a language: below 0 if it is not spelled so, 1 for a telling letter,
 * 1 for being common, and a little for an article or for being a rare English word.
 */
export type Weigh = (entry: string, language: Language) => number;

export interface Judge {
  weigh: Weigh;
  /** Where nobody can be asked, what the words show is enough. */
  isUnattended: boolean;
}

export function weighWith(dist: string): Weigh {
  const facts = languageFacts(dist);
  const english = readFileSync(join(dist, 'dictionaries', 'en', files.words));
  const scales = new Map(languages.map((language) => [language, scaleFor(language)]));

  function scaleFor(language: Language): (entry: string) => number {
    const { letters, fold } = alphabetOf(language);
    const loans = borrowed[language] ?? '';
    const own = letters.join('') + Object.keys(fold).join('') + (accented[language] ?? '');
    const isWritten = new RegExp(`^[\\P{L}ʼa-z${own}${loans}]+$`, 'u');
    const telling = new RegExp(`(?![a-z${loans}])[${own}]`, 'u');
    const play = playedWordIn(language);

    function familiarity(part: string): number {
      const word = play(part);
      if (typeof word === 'string') return 0;
      if (facts.isCommon(language, word.letters)) return 1;
      return language === 'en' && findRow(english, word.letters) ? 0.5 : 0;
    }

    return (entry) => {
      const word = play(entry);
      if (typeof word === 'string') return -1;
      if (!isWritten.test(word.spelling)) return -0.5;
      const parts = word.spelling.split(/[ -]/);
      const known = sum(parts.map(familiarity)) / parts.length;
      return Number(telling.test(word.spelling)) + known + (word.article ? 0.75 : 0);
    };
  }

  return (entry, language) => scales.get(language)?.(entry) ?? 0;
}
