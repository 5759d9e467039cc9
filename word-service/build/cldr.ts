// Unicode's CLDR annotations name what each emoji shows, and give keywords to find it by.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { languages, type Language } from '@reverse-hangman/shared/letters/alphabet';
import { withoutLookalikes } from './languages/serbo-croatian';

interface AnnotationsFile {
  annotations: { annotations: Record<string, { default?: string[]; tts?: string[] }> };
}

/** How a word, as it is written, is used in a language's annotations. */
export interface Usage {
  /** It is all of a name, as "pizza" is. */
  isName: boolean;
  /** It is a name or a part of one, as "dog" is of "dog face". */
  isInName: boolean;
  /** It starts a name, and so is its noun in a language that puts that first. */
  startsName: boolean;
  /** It is all of a keyword, and so likely to be a base form. */
  standsAlone: boolean;
  /** It is not only for faces, gestures and fairy tales, whose keywords are slang and names. */
  isOfThings: boolean;
}

/** Buttons such as "FREE" and "SOON", which are named in English. */
const lettered = /[🅰-🉑🔙-🔝™©®㊗㊙]/u;

const playful = /[😀-🙏🤐-🤯🥰-🥺🫠-🫨🫰-🫸👆-👐🖐-🖖🧙-🧟🦸🦹🎅🤶👹-👿💀💩]/u;

const { resolve } = createRequire(import.meta.url);

export const readCldrFile = (file: string): string =>
  readFileSync(resolve(`cldr-annotations-full/${file}`), 'utf8');

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFC')
    .replace(/[\p{M}\p{Cf}\u0640]/gu, '')
    .replace(/[’ʼ׳]/g, "'")
    .split(/[\s,:()]+/)
    .filter(Boolean)
    .map(withoutLookalikes);

function read(language: Language): Map<string, Usage> {
  const file = `annotations/${language === 'nb' ? 'no' : language}/annotations.json`;
  const { annotations } = (JSON.parse(readCldrFile(file)) as AnnotationsFile).annotations;
  const usages = new Map<string, Usage>();
  for (const [sign, { default: keywords = [], tts = [] }] of Object.entries(annotations)) {
    // The other signs are those of mathematics and printing, with names to match.
    if (!/\p{Extended_Pictographic}/u.test(sign) || lettered.test(sign)) continue;
    const name = tts.flatMap(wordsOf);
    const phrases = [name, ...keywords.map(wordsOf)];
    for (const word of new Set(phrases.flat())) {
      const usage = usages.get(word);
      const isAllOf = (phrase: string[]): boolean => phrase.join(' ') === word;
      usages.set(word, {
        isName: usage?.isName === true || isAllOf(name),
        isInName: usage?.isInName === true || name.includes(word),
        startsName: usage?.startsName === true || name[0] === word,
        isOfThings: usage?.isOfThings === true || !playful.test(sign),
        standsAlone: usage?.standsAlone === true || phrases.some(isAllOf),
      });
    }
  }
  return usages;
}

const annotated = new Map(languages.map((language) => [language, read(language)]));

export const annotatedIn = (language: Language): ReadonlyMap<string, Usage> =>
  annotated.get(language) ?? new Map();

/** The languages whose annotations have a word, written just so. */
export const languagesWith = (word: string): Language[] =>
  languages.filter((language) => annotatedIn(language).has(word));

/** Whether a word names a thing, in the form in which one would look for it. */
export function namesAThing(word: string, language: Language): boolean {
  const usage = annotatedIn(language).get(word);
  return usage !== undefined && usage.isInName && usage.standsAlone;
}
