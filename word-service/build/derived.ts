import { createHash } from 'node:crypto';
import {
  makeLexiconLine,
  maxCommonRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Category } from '@reverse-hangman/shared/games/hangman/terms';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import { categoryFile, categoryMeaningsFile, files, type Entry } from '../src/bundled/files';
import { makeSortedTable } from '../src/sorted-table';

export interface Listed {
  /** A word or phrase as it is written. */
  text: string;
  letters: string;
  /** What it means in its category, in English. */
  meaning?: string;
}

export type Lists = ReadonlyMap<Category, Listed[]>;

/** A dictionary as it is derived from its sources. */
export interface Derived {
  lexicon: LexiconEntry[];
  /** What the lexicon was drawn from, as it is written. */
  known?: { spelling: string; rarity: number; bases?: string[] }[];
  /** Folded letters that tell a list's language, though the lexicon may not count them common. */
  mostUsed?: string[];
  /** Folded letters. */
  offensive: Iterable<string>;
  /** Matches the folded letters of offensive compounds and forms, which are too many to list. */
  swearing?: RegExp;
  /** The everyday meaning of a word or phrase, as it is written. */
  define?: (entry: string) => string | undefined;
  /** Those that its judge reads, and its sources' licences, by name. */
  files: Record<string, Uint8Array | string>;
}

export const makeKeyTable = (keys: Iterable<string>): Buffer =>
  makeSortedTable(Array.from(new Set(keys), (key) => [key]));

const makeCategory = (entries: Listed[]): string =>
  entries
    .map(({ text }) => makeLexiconLine({ letters: text, rarity: 0, use: 'choose' }))
    .join('\n');

const makeMeanings = (entries: Listed[]): Buffer =>
  makeSortedTable(entries.flatMap(({ letters, meaning }) => (meaning ? [[letters, meaning]] : [])));

const matchesNothing = /(?!)/;

export function filesOf(
  { lexicon, mostUsed = [], offensive, swearing = matchesNothing, files: own }: Derived,
  lists: Lists,
): Derived['files'] {
  const used = new Set(mostUsed);
  const common = lexicon.filter(
    ({ letters, rarity }) => rarity <= maxCommonRarity || used.has(letters),
  );
  return {
    ...own,
    [files.lexicon]: lexicon.map(makeLexiconLine).join('\n'),
    [files.common]: makeKeyTable(common.map(({ letters }) => letters)),
    [files.offensive]: makeKeyTable(offensive),
    [files.swearing]: swearing.source,
    ...Object.fromEntries(
      [...lists].flatMap(([id, entries]): [string, Buffer | string][] => [
        [categoryFile(id), makeCategory(entries)],
        [categoryMeaningsFile(id), makeMeanings(entries)],
      ]),
    ),
  };
}

export function figuresOf(
  { lexicon }: Derived,
  written: Derived['files'],
): Pick<Entry, 'wordCount' | 'suits' | 'revision'> {
  const hash = createHash('sha256');
  for (const content of Object.values(written)) hash.update(content);
  return {
    wordCount: lexicon.length,
    suits: countSuits(lexicon.filter(({ use }) => use === 'choose').map(({ letters }) => letters)),
    revision: hash.digest('hex').slice(0, 16),
  };
}
