// Spell checkers list many inflected forms as stems of their own. These rules tell them from base forms.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import type { Stem } from './stems';

/** An ending, and what the base form has in its place, as "ending>base" with spaces between. */
const endings: Partial<Record<Language, string>> = {
  nl: 'heden>heid',
  fr: 'ant>er é>er s> ée>er',
  es: 'ado>ar ido>er ido>ir ada>ar ida>ir s> es>',
  pt: 'ado>ar ido>er ido>ir ada>ar ida>ir s> es> ões>ão',
  it: 'ato>are uto>ere ito>ire ata>are',
  sv: 'ad>a at>a t> er>a ar>a en> et> na> it>a',
  da: 'er>e et>e t>e t> en> et> ede>e ne> ende>e',
  nb: '>e er>e er> et>e t>e t> te>e de>e dd> dde> en> et> ene> ene>e a> a>e ende>e',
  uk: 'ть>ти и> и>а',
  tr: 'e> a> i> ı> u> ü> de> da> te> ta> den> dan> ler> lar> in> ın> un> ün> im> ım> um> üm> si> sı>',
  hr: 'a> a>o e>a',
  sr: 'а> а>о е>а',
  he: 'ים> ים>ה ות> ות>ה ות>ת יות>ית יות>יה ית>י ה>',
  ar: 'ات> ات>ة ون> ين> ة>',
};

/** What follows a Turkish verb's root: nothing in the imperative, and participles and tenses. */
const turkishVerbEnding =
  /^(|y?[ae]n|m[ae][nmz]?|[dt][ıiuü][kmn]?|[aeıiuü]?r|m[ıiuü]ş|y?[ae]c[ae]k)$/;

/** Forms that their shape gives away. */
const shapes: Partial<Record<Language, RegExp>> = {
  // Plural and definite adjectives, past tenses and gerunds.
  hr: /(?<![tć]|[sšč]k)i$|[eu]ći$(?<=.{7})/,
  sr: /(?<![тћ]|[сшч]к)и$|[еу]ћи$(?<=.{7})/,
  uk: /[шщч]е$|^най/,
  cs: /[ěe]jší$/,
  pl: /^naj.*szy$|ejszy$/,
  // The broken plurals, as in "أبواب" and "مفاتيح".
  ar: /^أ..ا.$|^أ...(اء|ة)$|^أ.ا..$|^..ا.ي.$|^.وا..$/,
};

const germanParticiple =
  /^(\p{L}*ge|be|ver|er|ent|emp|zer|miss|über|unter|wider)\p{L}{2,}(t|en|an)$|iert$|end$/u;
const dutchParticiple = /^(\p{L}*ge|be|ver|ont|her|over|onder)\p{L}{2,}(d|t|en|aan)$|end$/u;

/** Whether a stem's flags are those of an infinitive, a noun or an adjective. */
const baseFlags: Partial<Record<Language, (stem: Stem) => boolean>> = {
  de: ({ word, flags }) =>
    /^\p{Lu}/u.test(word) ||
    flags.includes('I') ||
    (flags.includes('A') && !germanParticiple.test(word)),
  nl: ({ word, flags }) =>
    (flags.includes('Vi') && word.endsWith('n')) ||
    (/[YZ]/.test(flags) && /C[a-h]|Y/.test(flags)) ||
    (flags.includes('Aa') && !dutchParticiple.test(word)),
  it: ({ word, flags }) =>
    /[aeir]re$/.test(word) || (/[SQOoNnGRW]/.test(flags) && !/[Em]/.test(flags)),
  sv: ({ word, flags }) =>
    /[BCEFGHI]/.test(flags) ||
    (/[DO]/.test(flags) && !flags.includes('R')) ||
    (/[aåeoy]$/.test(word) && /[KLMmN]/.test(flags)),
  nb: ({ flags }) => /[^VW]/.test(flags),
  cs: ({ flags }) => /[TAJHZSMPUILVDYCX]/.test(flags) && !/[BOEW]/.test(flags),
};

export const mayBeBase = (stem: Stem, language: Language): boolean =>
  baseFlags[language]?.(stem) ?? true;

const hebrewFinals: Record<string, string> = { כ: 'ך', מ: 'ם', נ: 'ן', פ: 'ף', צ: 'ץ' };

/** The words that this one would be a form of, if it were one. */
function basesOf(word: string, language: Language): string[] {
  if (language === 'de') {
    // "Männer", "Bäume", "Brüder", "länger" and "wären".
    const plain = word.replace(/äu|[äöü](?=[^äöü]*$)/, (vowel) =>
      vowel.normalize('NFD').replace(/\p{M}/u, ''),
    );
    if (/^\p{Ll}+en$/u.test(word)) return plain === word ? [] : [plain];
    if (/^\p{Ll}/u.test(word))
      return [word, plain].filter((one) => one.endsWith('er')).map((one) => one.slice(0, -2));
    return plain === word ? [] : [plain, plain.replace(/er?$/, '')];
  }
  const bases = (endings[language]?.split(' ') ?? []).flatMap((rule) => {
    const [ending = '', base = ''] = rule.split('>');
    return word.endsWith(ending) ? [word.slice(0, word.length - ending.length) + base] : [];
  });
  // Serbia writes "место" where the list also has "мјесто".
  if (language === 'sr' && /и?је|ље/.test(word))
    bases.push(word.replace(/и?је/, 'е').replace('ље', 'ле'));
  if (language === 'tr') {
    for (let length = 2; length <= word.length; length++) {
      const root = word.slice(0, length);
      if (turkishVerbEnding.test(word.slice(length))) bases.push(`${root}mak`, `${root}mek`);
    }
  }
  return bases
    .map((base) => base.replace(/[כמנפצ]$/, (letter) => hebrewFinals[letter] ?? letter))
    .filter((base) => base.length > 2);
}

/** It errs towards yes, since a word that is not dealt is hardly missed. */
export const looksInflected = (
  word: string,
  language: Language,
  isWord: (spelling: string) => boolean,
): boolean => (shapes[language]?.test(word) ?? false) || basesOf(word, language).some(isWord);
