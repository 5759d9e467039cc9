import {
  parseLexiconLine,
  uses,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';

/** The words that the computer knows. */
export interface Lexicon {
  pickable: readonly LexiconEntry[];
  withShape(length: number, distinctLetters: number): readonly LexiconEntry[];
  /** How many of the pickable words hold the letter. */
  frequency(letter: Letter): number;
}

/** Keeps the text as it is and parses the words of a length when they are first asked for. */
export function parseLexicon(text: string): Lexicon {
  const entriesLike = (line: string): LexiconEntry[] =>
    (text.match(new RegExp(`^${line}$`, 'gm')) ?? []).map(parseLexiconLine);

  const pickable = entriesLike(`.*\t${uses.indexOf('choose')}`);
  const lengths = new Map<number, LexiconEntry[][]>();

  function readLength(length: number): LexiconEntry[][] {
    const byDistinct: LexiconEntry[][] = [];
    for (const entry of entriesLike(`[^\t\n]{${length}}\t.*`))
      (byDistinct[countDistinct(entry.letters)] ??= []).push(entry);
    lengths.set(length, byDistinct);
    return byDistinct;
  }

  const frequencies = new Map<Letter, number>();
  for (const { letters } of pickable) {
    for (const letter of new Set(letters))
      frequencies.set(letter, (frequencies.get(letter) ?? 0) + 1);
  }

  return {
    pickable,
    withShape(length, distinctLetters) {
      const byDistinct = lengths.get(length) ?? readLength(length);
      return (byDistinct[distinctLetters] ??= []);
    },
    frequency: (letter) => frequencies.get(letter) ?? 0,
  };
}
