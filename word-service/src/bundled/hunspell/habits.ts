// How each language is written, as far as finding a word by its letters needs to know.
import type { Language } from '@reverse-hangman/shared/letters/alphabet';

/** What a letter may stand for in an ending or a prefix. The accents of a stem come from the tables. */
export const accents: Partial<Record<Language, Record<string, string[]>>> = {
  fr: { e: ['é', 'è', 'ê'], a: ['â'], i: ['î', 'ï'], u: ['û'], c: ['ç'] },
  es: { a: ['á'], e: ['é'], i: ['í'], o: ['ó'], u: ['ú', 'ü'] },
  pt: { a: ['á', 'ã', 'â'], e: ['é', 'ê'], i: ['í'], o: ['õ', 'ó', 'ô'], u: ['ú'], c: ['ç'] },
  it: { a: ['à'], e: ['é', 'è'], i: ['ì'], o: ['ò'], u: ['ù'] },
  nl: { e: ['ë', 'é'], i: ['ï'], s: ["'s"] },
  de: { e: ['é'] },
  sv: { e: ['é'] },
  da: { e: ['é'] },
  nb: { e: ['é'] },
  uk: { я: ["'я"], ю: ["'ю"], є: ["'є"], ї: ["'ї"] },
};

/** Whether an apostrophe joins two words, as in "l'eau". The spell checker takes those for one. */
export const elides = (language: Language): boolean => language === 'fr' || language === 'it';

const vowel = /[aeiouyáąåäæéęěíıóöøúůüýаеєиіїоуюяაეიოუ]/;

/** Words that need no vowel: "krk" and "vlk", and prepositions such as "w". */
const vowelless: Partial<Record<Language, RegExp>> = {
  cs: /^[ksvz]$|[^rl][rl][^rl]/,
  hr: /^[ks]$|^r..|.r./,
  sr: /^[кс]$|^р..|.р./,
  pl: /^[wz]$/,
  uk: /^[бвжзй]$/,
};

/** Most abbreviations and unit symbols are not: "km", "sms". */
export const canBeSpoken = (letters: string, language: Language): boolean =>
  vowel.test(letters) || (vowelless[language]?.test(letters) ?? false);
