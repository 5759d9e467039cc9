import {
  maxCommonRarity,
  parseLexiconLine,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import { LRUCache } from 'lru-cache';

import { sharedArray } from './shared-array';

/** What a game works out from a lexicon. All that is large in it lies in shared memory, and nobody changes it. */
export interface Studied {
  /** In bytes. */
  size: number;
}

/** Finds words in a lexicon's text, so that a worker parses only those that it needs. */
export interface LexiconIndex extends Studied {
  /** By line, and for one past the last: where it begins in the text. */
  starts: Uint32Array;
  /** By line. */
  lengths: Uint8Array;
  distinct: Uint8Array;
  /** The lines of the words that the computer may choose. */
  pickable: Uint32Array;
  /** How many of those hold each letter. */
  frequencies: Map<Letter, number>;
}

const lineFeed = 10;

const decoder = new TextDecoder();

function lineStartsIn(text: Uint8Array): Uint32Array {
  const starts = [0];
  for (let start = 0; start < text.length; starts.push(start))
    start = text.indexOf(lineFeed, start) + 1 || text.length + 1;
  const shared = sharedArray(Uint32Array, starts.length);
  shared.set(starts);
  return shared;
}

/** A browser decodes no shared memory, so the line is copied out first. */
const entryAt = (text: Uint8Array, starts: Uint32Array, line: number): LexiconEntry =>
  parseLexiconLine(decoder.decode(text.slice(starts[line], (starts[line + 1] ?? 0) - 1)));

export function indexLexicon(text: Uint8Array): LexiconIndex {
  const starts = lineStartsIn(text);
  const lengths = sharedArray(Uint8Array, starts.length - 1);
  const distinct = sharedArray(Uint8Array, lengths.length);
  const frequencies = new Map<Letter, number>();
  const chosen: number[] = [];

  for (let line = 0; line < lengths.length; line++) {
    const { letters, use } = entryAt(text, starts, line);
    lengths[line] = letters.length;
    distinct[line] = countDistinct(letters);
    if (use !== 'choose') continue;
    chosen.push(line);
    for (const letter of new Set(letters))
      frequencies.set(letter, (frequencies.get(letter) ?? 0) + 1);
  }

  const pickable = sharedArray(Uint32Array, chosen.length);
  pickable.set(chosen);
  const size = starts.byteLength + 2 * lengths.length + pickable.byteLength;
  return { starts, lengths, distinct, pickable, frequencies, size };
}

/** The words that the computer knows. */
export interface Lexicon {
  readonly pickable: readonly LexiconEntry[];
  withLength(length: number): readonly LexiconEntry[];
  withShape(length: number, distinctLetters: number): readonly LexiconEntry[];
  /** Every one, parsed anew on each call. */
  entries(): Iterable<LexiconEntry>;
  /**
   * Words that `entries` lacks and that people may spell all the same: inflections of common words,
   * and the categories' words. They are sorted, and only a `study` is given any.
   */
  forms(): Iterable<LexiconEntry>;
  /** About so many, evenly spaced, or all if there are no more. */
  sample(count: number): LexiconEntry[];
  /** How many of the pickable words hold the letter. */
  frequency(letter: Letter): number;
}

/** Three times what English has. More would take a worker past its memory and its time. */
const maxInTable = 120_000;
const maxPickable = 40_000;

/** Parsed words, by the lexicon and the question that they answer. */
type Tables = LRUCache<string, LexiconEntry[]>;

/** Half of a worker's memory, with all that is laid out from them. */
export const createTables = (): Tables =>
  new LRUCache({ max: 5000, maxSize: 750_000, sizeCalculation: ({ length }) => length + 1 });

export interface IndexedLexicon {
  id: string;
  /** It lies in shared memory, as the index does, so handing it to a worker copies nothing. */
  text: Uint8Array;
  index: LexiconIndex;
  /** In the lexicon's format. */
  forms?: Uint8Array;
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
export function openLexicon(indexed: IndexedLexicon, tables: Tables): Lexicon {
  const { id, text, index, forms = new Uint8Array() } = indexed;
  const { starts, lengths, distinct } = index;
  const entry = (line: number): LexiconEntry => entryAt(text, starts, line);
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
    *forms() {
      const starts = lineStartsIn(forms);
      for (let line = 0; line < starts.length - 1; line++) yield entryAt(forms, starts, line);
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
export function parseLexicon(lines: string, formLines = ''): Lexicon {
  const text = new TextEncoder().encode(lines);
  const forms = new TextEncoder().encode(formLines);
  return openLexicon({ id: '', text, index: indexLexicon(text), forms }, createTables());
}
