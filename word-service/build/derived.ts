import { createHash } from 'node:crypto';
import {
  makeLexiconLine,
  maxCommonRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import { categoryFile, categoryMeaningsFile, files, type Entry } from '../src/bundled/files';
import { makeSortedTable } from '../src/sorted-table';
import type { Lists } from './categories/read';

/** A dictionary as it is derived from its sources. */
export interface Derived {
  lexicon: LexiconEntry[];
  /** Folded letters. */
  offensive: Iterable<string>;
  /** Those that its judge reads, and its sources' licences, by name. */
  files: Record<string, Uint8Array | string>;
}

export const makeKeyTable = (keys: Iterable<string>): Buffer =>
  makeSortedTable(Array.from(new Set(keys), (key) => [key]));

const makeCategory = (entries: string[]): string =>
  entries.map((letters) => makeLexiconLine({ letters, rarity: 0, use: 'choose' })).join('\n');

export function filesOf(
  { lexicon, offensive, files: own }: Derived,
  lists: Lists,
): Derived['files'] {
  const common = lexicon.filter(({ rarity }) => rarity <= maxCommonRarity);
  return {
    ...own,
    [files.lexicon]: lexicon.map(makeLexiconLine).join('\n'),
    [files.common]: makeKeyTable(common.map(({ letters }) => letters)),
    [files.offensive]: makeKeyTable(offensive),
    ...Object.fromEntries(
      Array.from(lists, ([id, entries]) => [categoryFile(id), makeCategory(entries)]),
    ),
    ...Object.fromEntries(Array.from(lists.keys(), (id) => [categoryMeaningsFile(id), ''])),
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
