import type { Language } from '@reverse-hangman/shared/letters/alphabet';

export interface Clitics {
  article: string;
  before: string[];
  after: string[];
}

/** The small words and endings that are written as part of a word, in folded letters. */
const clitics: Partial<Record<Language, Clitics>> = {
  he: {
    article: 'ה',
    before: 'ו ה ב ל מ ש כ וה וב ול מה שה שב של'.split(' '),
    after: 'ימ ות ה ת י ו כ נו כמ המ יו יה יכ'.split(' '),
  },
  ar: {
    article: 'ال',
    before: 'و ف ب ل ك ال وال بال لل فال كال'.split(' '),
    after: 'ه ي ك ها نا هم كم ات ون ين ان ا'.split(' '),
  },
};

export function cliticsOf(language: Language): Clitics {
  const found = clitics[language];
  if (!found) throw new Error(`No clitics are known for ${language}.`);
  return found;
}

const minBaseLength = 3;

/** What is left of a word without a clitic before it, after it, or both. Not all of these are words. */
export function basesOf(letters: string, { before, after }: Clitics): string[] {
  return ['', ...before]
    .filter((start) => letters.startsWith(start))
    .flatMap((start) =>
      ['', ...after]
        .filter((end) => letters.endsWith(end))
        .map((end) => letters.slice(start.length, letters.length - end.length)),
    )
    .filter((base) => base !== letters && base.length >= minBaseLength);
}
