// A lexicon travels as UTF-8 text, one entry a line: letters, rarity and use, with tabs between.

/** From 0 for the most common words to this for words that hardly anybody knows. */
export const maxRarity = 5;

/** Up to this, a word counts as common. */
export const maxCommonRarity = 2;

export interface LexiconEntry {
  /** The folded word. */
  letters: string;
  rarity: number;
  use: Use;
}

/**
 * What the computer may do with a word besides knowing it: name it as an example, also choose it (a
 * common base form), or neither, since it may offend.
 */
export const uses = ['name', 'choose', 'neither'] as const;
export type Use = (typeof uses)[number];

export const makeLexiconLine = ({ letters, rarity, use }: LexiconEntry): string =>
  `${letters}\t${rarity}\t${uses.indexOf(use)}`;

/** Rarity and use are one digit each. */
export const parseLexiconLine = (line: string): LexiconEntry => ({
  letters: line.slice(0, -4),
  rarity: Number(line.at(-3)),
  use: uses[Number(line.at(-1))] ?? 'neither',
});
