// The entries that were read, as the tables and figures of a dictionary.
import { createHash } from 'node:crypto';
import {
  makeLexiconLine,
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import { shorten } from '../definitions';
import { isPlain, makeEntryLine, oneLine, type Entry } from './entry';
import type { Tables } from './tables';

/** Of one language, as folded letters. */
export interface KnownWords {
  common: ReadonlySet<string>;
  offensive: ReadonlySet<string>;
}

export interface Compiled {
  tables: Tables;
  suits: Dictionary['suits'];
  wordCount: number;
  revision: string;
}

/** A list of more words than this is a dictionary, and not somebody's choice. */
const handPicked = 5000;
const plentyOfCommon = 500;

/** In batches, so that no second copy of a big list is made of small strings. */
function linesOf<Item>(items: Iterable<Item>, write: (item: Item) => string): Buffer {
  const batches: Buffer[] = [];
  let batch = '';
  for (const item of items) {
    batch += `${write(item)}\n`;
    if (batch.length < 65_536) continue;
    batches.push(Buffer.from(batch));
    batch = '';
  }
  return Buffer.concat([...batches, Buffer.from(batch)]);
}

function respellings(words: ReadonlyMap<string, string>): Map<string, string> {
  const spellings = new Map<string, string>();
  for (const [spelling, letters] of words) if (spelling !== letters) spellings.set(letters, '');
  for (const [spelling, letters] of words) {
    const earlier = spellings.get(letters);
    if (earlier !== undefined) spellings.set(letters, `${earlier}${spelling}\t`);
  }
  return spellings;
}

/** One for each text, with all the clues that it was given. */
function withoutRepeats(entries: Iterable<Entry>): Entry[] {
  const byText = new Map<string, Entry>();
  for (const entry of entries) {
    if (isPlain(entry)) {
      if (!byText.has(entry.text)) byText.set(entry.text, entry);
      continue;
    }
    const text = oneLine(entry.text);
    const clues = [byText.get(text)?.clue, oneLine(entry.clue)].filter(Boolean);
    const [first = '', second = ''] = clues;
    const clue = first.split('; ').includes(second) ? first : clues.join('; ');
    byText.set(text, { ...entry, text, clue: shorten(clue) });
  }
  return [...byText.values()];
}

/**
 * The filter of offensive words is cautious, so it keeps the computer from choosing a word only in
 * a list that anybody may play with.
 */
export function compile(
  given: Iterable<Entry>,
  origin: 'host' | 'upload',
  { common, offensive }: KnownWords,
): Compiled {
  const entries = withoutRepeats(given);
  const words = new Map<string, string>();
  for (const { spelling, letters } of entries) words.set(spelling, letters);
  // No alphabet has a letter beyond U+FFFF, so this is also the order of their bytes.
  const sorted = [...words.values()].sort().filter((letters, nth, all) => letters !== all[nth - 1]);
  const isGraded =
    sorted.length > handPicked &&
    [...common].filter((word) => words.has(word)).length >= plentyOfCommon;
  const isBarred = (letters: string): boolean => origin === 'host' && offensive.has(letters);

  function rarityOf(letters: string): number {
    if (sorted.length > handPicked && offensive.has(letters)) return maxRarity;
    return isGraded && !common.has(letters) ? maxCommonRarity + 1 : 0;
  }
  const entryOf = (letters: string): LexiconEntry => ({
    letters,
    rarity: rarityOf(letters),
    use: isBarred(letters) ? 'neither' : 'choose',
  });

  const spellings = respellings(words);
  const tables = {
    words: linesOf(words.keys(), (spelling) => spelling),
    lexicon: linesOf(sorted, (letters) => makeLexiconLine(entryOf(letters))),
    spellings: linesOf(
      [...spellings.keys()].sort(),
      (letters) => `${letters}\t${spellings.get(letters) ?? ''}`,
    ),
    entries: linesOf(entries.every(isPlain) ? [] : entries, makeEntryLine),
  };
  return {
    tables,
    wordCount: words.size,
    suits: countSuits(sorted.filter((letters) => !isBarred(letters))),
    revision: createHash('sha256')
      .update(tables.words)
      .update(tables.lexicon)
      .update(tables.entries)
      .digest('hex')
      .slice(0, 16),
  };
}
