// A lexicon travels as UTF-8 text, one entry a line: letters, rarity and pick, with tabs between.

/** From 0 for the most common words to this for words that hardly anybody knows. */
export const maxRarity = 5;

/** Up to this, a word counts as common. */
export const maxCommonRarity = 2;

export interface LexiconEntry {
  /** The folded word. */
  letters: string;
  rarity: number;
  /** Whether the computer may choose it: a common, inoffensive base form. */
  pickable: boolean;
}

export const makeLexiconLine = ({ letters, rarity, pickable }: LexiconEntry): string =>
  `${letters}\t${rarity}\t${pickable ? 1 : 0}`;

export function parseLexiconLine(line: string): LexiconEntry {
  // Rarity and pick are one digit each.
  return { letters: line.slice(0, -4), rarity: Number(line.at(-3)), pickable: line.endsWith('1') };
}
