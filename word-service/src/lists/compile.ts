// The words that were read, as the tables and figures of a dictionary.
import { createHash } from 'node:crypto';
import {
  makeLexiconLine,
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { countSuits } from '@reverse-hangman/shared/games/word-games';
import type { Tables } from './tables';

/** Of one language, as folded letters. */
export interface KnownWords {
  common: ReadonlySet<string>;
  offensive: ReadonlySet<string>;
}

export interface Compiled {
  tables: Tables;
  suits: Dictionary['suits'];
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

/**
 * `words` gives each spelling its letters. The filter of offensive words is cautious, so it keeps
 * the computer from choosing a word only in a list that anybody may play with.
 */
export function compile(
  words: ReadonlyMap<string, string>,
  origin: 'host' | 'upload',
  { common, offensive }: KnownWords,
): Compiled {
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
  };
  return {
    tables,
    suits: countSuits(sorted.filter((letters) => !isBarred(letters))),
    revision: createHash('sha256')
      .update(tables.words)
      .update(tables.lexicon)
      .digest('hex')
      .slice(0, 16),
  };
}
