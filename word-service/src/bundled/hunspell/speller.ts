import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { createHunspellFromStrings } from 'hunspell-wasm';
import { casesOf } from '../../letter-case';
import { elides } from './habits';

export interface Speller {
  /** A lower-case spelling as the dictionary writes it, if it is one word and no name. */
  accepted(spelling: string): string | undefined;
  stemsOf(word: string): string[];
  dispose(): void;
}

const { resolve } = createRequire(import.meta.url);

export const hunspellPath = (language: Language, file: string): string =>
  join(dirname(resolve(`dictionary-${language}`)), file);

export const readHunspellFile = (language: Language, file: string): Buffer =>
  readFileSync(hunspellPath(language, file));

/** Lines that replace the affix file's own. Without a BREAK, any words with hyphens between pass. */
const overrides: Partial<Record<Language, string[]>> = {
  // These two join syllables at will, and Danish can take 100 ms to refuse a word of three parts.
  da: ['COMPOUNDMIN 3', 'COMPOUNDWORDMAX 2'],
  sv: ['COMPOUNDMIN 3'],
};

function affixesOf(language: Language): string {
  const lines = ['BREAK 0', ...(overrides[language] ?? [])];
  const replaced = new RegExp(`^(${lines.map((line) => line.split(' ')[0]).join('|')})\\b.*`, 'gm');
  return [
    readHunspellFile(language, 'index.aff').toString().replace(replaced, ''),
    ...lines,
    '',
  ].join('\n');
}

export async function openSpeller(language: Language): Promise<Speller> {
  // The library only writes this into a file. As bytes, it is spared two copies of up to 18 MB.
  const stems = readHunspellFile(language, 'index.dic') as unknown as string;
  const hunspell = await createHunspellFromStrings(affixesOf(language), stems);
  const noWord = elides(language) ? /^\P{L}|\P{L}$|'/u : /^\P{L}|\P{L}$/u;
  return {
    accepted(spelling) {
      if (noWord.test(spelling)) return undefined;
      return casesOf(spelling, language).find((word) => hunspell.testSpelling(word));
    },
    stemsOf: (word) => [...new Set(hunspell.stemWord(word).map((stem) => stem.normalize('NFKC')))],
    dispose: () => hunspell.dispose(),
  };
}
