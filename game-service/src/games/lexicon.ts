import {
  maxCommonRarity,
  parseLexiconLine,
  uses,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';

/** The words that the computer knows. */
export interface Lexicon {
  pickable: readonly LexiconEntry[];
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
const maxOfALength = 120_000;
const maxPickable = 40_000;

/** At most `max`, evenly spaced, with half of the room kept for the common words. */
function thinned(lines: string[], max: number): string[] {
  const evenly = (some: string[]): string[] => {
    const step = Math.ceil(some.length / (max / 2));
    return some.filter((_line, index) => index % step === 0);
  };
  const isCommon = (line: string): boolean => parseLexiconLine(line).rarity <= maxCommonRarity;
  return [...evenly(lines.filter(isCommon)), ...evenly(lines.filter((line) => !isCommon(line)))];
}

/** Keeps the text as it is and parses the words of a length when they are first asked for. */
export function parseLexicon(text: string): Lexicon {
  function entriesLike(line: string, max: number): LexiconEntry[] {
    const lines = text.match(new RegExp(`^${line}$`, 'gm')) ?? [];
    return (lines.length > max ? thinned(lines, max) : lines).map(parseLexiconLine);
  }

  const pickable = entriesLike(`.*\t${uses.indexOf('choose')}`, maxPickable);
  const lengths = new Map<number, LexiconEntry[]>();
  const shapes = new Map<number, LexiconEntry[][]>();

  function withLength(length: number): LexiconEntry[] {
    const entries = lengths.get(length) ?? entriesLike(`[^\t\n]{${length}}\t.*`, maxOfALength);
    lengths.set(length, entries);
    return entries;
  }

  function sortByDistinct(length: number): LexiconEntry[][] {
    const byDistinct: LexiconEntry[][] = [];
    for (const entry of withLength(length))
      (byDistinct[countDistinct(entry.letters)] ??= []).push(entry);
    shapes.set(length, byDistinct);
    return byDistinct;
  }

  const frequencies = new Map<Letter, number>();
  for (const { letters } of pickable) {
    for (const letter of new Set(letters))
      frequencies.set(letter, (frequencies.get(letter) ?? 0) + 1);
  }

  return {
    pickable,
    withLength,
    withShape(length, distinctLetters) {
      const byDistinct = shapes.get(length) ?? sortByDistinct(length);
      return (byDistinct[distinctLetters] ??= []);
    },
    *entries() {
      for (let start = 0, end: number; start < text.length; start = end + 1) {
        end = text.indexOf('\n', start);
        if (end < 0) end = text.length;
        yield parseLexiconLine(text.slice(start, end));
      }
    },
    sample(count) {
      const stride = Math.floor(text.length / count);
      const line = /^.+$/gm;
      const entries: LexiconEntry[] = [];
      for (let found = line.exec(text); found; found = line.exec(text)) {
        entries.push(parseLexiconLine(found[0]));
        line.lastIndex = Math.max(line.lastIndex, entries.length * stride);
      }
      return entries;
    },
    frequency: (letter) => frequencies.get(letter) ?? 0,
  };
}
