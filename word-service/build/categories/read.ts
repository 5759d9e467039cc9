import { existsSync, readFileSync } from 'node:fs';
import { categories, type Category } from '@reverse-hangman/shared/games/hangman/terms';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { lettersIn } from '../letters';
import { countriesIn } from './countries';

/** Words and phrases as they are written. */
export type Lists = ReadonlyMap<Category, string[]>;

export const noLists: Lists = new Map();

const maxEntryLength = 40;

/** The text has a `[category]` line before each list, and commas or line ends between entries. */
export function parseLists(text: string, language: Language, offensive: Set<string>): Lists {
  const lettersOf = lettersIn(language);
  const offends = (part: string): boolean => offensive.has(lettersOf(part) ?? '');
  function faultOf(entry: string, index: number, all: string[]): string | null {
    if (lettersOf(entry) === null) return 'is not made of letters of the alphabet';
    if (entry.length > maxEntryLength) return `has over ${maxEntryLength} characters`;
    if ([entry, ...entry.split(/[ -]/)].some(offends)) return 'may offend';
    return all.indexOf(entry) < index ? 'is there twice' : null;
  }

  const lists = new Map<Category, string[]>();
  const faults: string[] = [];
  for (const [, name, body = ''] of text.matchAll(/^\[(.*)\]([^[]*)/gm)) {
    const category = categories.find((id) => id === name);
    const entries = body.split(/[,\n]/).flatMap((entry) => entry.trim() || []);
    if (category) lists.set(category, entries);
    else faults.push(`[${name}] is no category`);
    entries.forEach((entry, index) => {
      const fault = faultOf(entry, index, entries);
      if (fault) faults.push(`"${entry}" ${fault}`);
    });
  }
  if (faults.length > 0) throw new Error(`In the categories of ${language}: ${faults.join('; ')}.`);
  return lists;
}

/**
 * A language's countries, and what its file in `lists` has. Those files are model-written, and no
 * native speaker has reviewed them. `offensive` holds folded letters.
 */
export function readCategories(language: Language, offensive: Iterable<string>): Lists {
  const file = new URL(`lists/${language}.txt`, import.meta.url);
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const lists = parseLists(text, language, new Set(offensive));
  return new Map(
    categories.flatMap((id) => {
      const entries = lists.get(id) ?? (id === 'countries' ? countriesIn(language) : []);
      return entries.length > 0 ? [[id, entries]] : [];
    }),
  );
}
