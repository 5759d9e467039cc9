import { parseLexiconLine, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';

/** The words that the computer knows. */
export interface Lexicon {
  pickable: readonly LexiconEntry[];
  withShape(length: number, distinctLetters: number): readonly LexiconEntry[];
  /** How many of the pickable words hold the letter. */
  frequency(letter: Letter): number;
}

/** Keeps the text as it is and parses a shape when it is first asked for: most never are. */
export function parseLexicon(text: string): Lexicon {
  const entriesLike = (line: string): LexiconEntry[] =>
    (text.match(new RegExp(`^${line}$`, 'gm')) ?? []).map(parseLexiconLine);

  const pickable = entriesLike('.*\t1');
  const shapes = new Map<string, LexiconEntry[]>();

  const frequencies = new Map<Letter, number>();
  for (const { letters } of pickable) {
    for (const letter of new Set(letters))
      frequencies.set(letter, (frequencies.get(letter) ?? 0) + 1);
  }

  return {
    pickable,
    withShape(length, distinctLetters) {
      const shape = `${length} ${distinctLetters}`;
      const entries =
        shapes.get(shape) ??
        entriesLike(`[^\t\n]{${length}}\t.*`).filter(
          ({ letters }) => countDistinct(letters) === distinctLetters,
        );
      shapes.set(shape, entries);
      return entries;
    },
    frequency: (letter) => frequencies.get(letter) ?? 0,
  };
}
