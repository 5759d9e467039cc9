import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { LRUCache } from 'lru-cache';
import { bufferOver, entryAt, indexLexicon, type LexiconIndex } from './lexicon-index';

/** The words that the computer knows. */
export interface Lexicon {
  readonly pickable: readonly LexiconEntry[];
  withLength(length: number): readonly LexiconEntry[];
  withShape(length: number, distinctLetters: number): readonly LexiconEntry[];
  /** Every one, parsed anew on each call. */
  entries(): Iterable<LexiconEntry>;
  /** About so many, evenly spaced, or all if there are no more. */
  sample(count: number): LexiconEntry[];
  /** How many of the pickable words hold the letter. */
  frequency(letter: Letter): number;
}

/** Three times what English has. More would take a worker past its memory and its time. */
const maxInTable = 120_000;
const maxPickable = 40_000;

/** Parsed words, by the lexicon and the question that they answer. */
export type Tables = LRUCache<string, LexiconEntry[]>;

/** Half of a worker's memory, with all that is laid out from them. */
export const createTables = (): Tables =>
  new LRUCache({ max: 5000, maxSize: 750_000, sizeCalculation: ({ length }) => length + 1 });

export interface IndexedLexicon {
  id: string;
  /** It lies in shared memory, as the index does, so handing it to a worker copies nothing. */
  text: Uint8Array;
  index: LexiconIndex;
}

/** At most `max`, evenly spaced, with half of the room kept for the common words. */
function thinned(lines: number[], max: number, isCommon: (line: number) => boolean): number[] {
  const evenly = (some: number[]): number[] => {
    const step = Math.ceil(some.length / (max / 2));
    return some.filter((_line, index) => index % step === 0);
  };
  return [...evenly(lines.filter(isCommon)), ...evenly(lines.filter((line) => !isCommon(line)))];
}

/** Costs nothing in itself: each table of words is parsed when it is asked for. */
export function openLexicon({ id, text, index }: IndexedLexicon, tables: Tables): Lexicon {
  const { starts, lengths, distinct } = index;
  const buffer = bufferOver(text);
  const entry = (line: number): LexiconEntry => entryAt(buffer, starts, line);
  const isCommon = (line: number): boolean => entry(line).rarity <= maxCommonRarity;

  function table(name: string, max: number, findLines: () => number[]): LexiconEntry[] {
    const key = `${id} ${name}`;
    const known = tables.get(key);
    if (known) return known;
    const lines = findLines();
    const entries = (lines.length > max ? thinned(lines, max, isCommon) : lines).map(entry);
    tables.set(key, entries);
    return entries;
  }

  function linesOf(length: number): number[] {
    const lines: number[] = [];
    for (let line = 0; line < lengths.length; line++)
      if (lengths[line] === length) lines.push(line);
    return lines;
  }

  return {
    get pickable() {
      return table('pickable', maxPickable, () => Array.from(index.pickable));
    },
    withLength: (length) => table(`${length}`, maxInTable, () => linesOf(length)),
    withShape: (length, distinctLetters) =>
      table(`${length} ${distinctLetters}`, maxInTable, () =>
        linesOf(length).filter((line) => distinct[line] === distinctLetters),
      ),
    *entries() {
      for (let line = 0; line < lengths.length; line++) yield entry(line);
    },
    sample(count) {
      const stride = Math.floor(text.length / count);
      const entries: LexiconEntry[] = [];
      for (let line = 0; line < lengths.length; line++)
        if ((starts[line] ?? 0) >= entries.length * stride) entries.push(entry(line));
      return entries;
    },
    frequency: (letter) => index.frequencies.get(letter) ?? 0,
  };
}

/** A lexicon that shares nothing with others. */
export function parseLexicon(lines: string): Lexicon {
  const text = Buffer.from(lines);
  return openLexicon({ id: '', text, index: indexLexicon(text) }, createTables());
}
