// Which words of his dictionary fit what he has seen.
import { makeLexiconLine, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Alphabet, Letter } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { parseLexicon, type Lexicon } from '../../lexicon';

type Cell = string | null;

export type Sight = Pick<ViewOf<'hangman'>, 'pattern' | 'guessed' | 'lives' | 'category'>;

/** A stretch of the secret that he takes for one entry of his dictionary. */
export interface Part {
  cells: Cell[];
  fitting: readonly LexiconEntry[];
  /** What share of the entries of its length they are. */
  share: number;
}

/** How much less often a list has a whole phrase than each of its words. */
const phraseOdds = 0.1;

/** A category's words and phrases cell by cell, as a pattern shows them. */
export function inCells(category: Lexicon, alphabet: Alphabet): Lexicon {
  const lines = [...category.entries()].flatMap((entry) => {
    const letters = fold(entry.letters, alphabet)?.cells.join('');
    return letters ? [makeLexiconLine({ ...entry, letters })] : [];
  });
  return parseLexicon(lines.join('\n'));
}

/** A guessed letter shows everywhere, so no blank hides one. */
function partOf(cells: Cell[], guessed: readonly Letter[], lexicon: Lexicon): Part {
  const blank = `[^ '${guessed.join('')}-]`;
  const shape = new RegExp(`^${cells.map((cell) => cell ?? blank).join('')}`);
  const entries = lexicon.withLength(cells.length);
  const fitting = entries.filter(({ letters }) => shape.test(letters));
  return { cells, fitting, share: fitting.length / Math.max(entries.length, 1) };
}

/** Without separators, as a lexicon has them. An apostrophe does not end a word. */
export function wordsIn(pattern: readonly Cell[]): Cell[][] {
  const words: Cell[][] = [[]];
  for (const cell of pattern) {
    if (cell === ' ' || cell === '-') words.push([]);
    else if (cell !== "'") words.at(-1)?.push(cell);
  }
  return words;
}

/** Takes a phrase as one entry or word by word, whichever would more likely look as this one does. */
export function read({ pattern, guessed, category }: Sight, lexicon: Lexicon): Part[] {
  const words = wordsIn(pattern);
  const whole = partOf(category === null ? words.flat() : pattern, guessed, lexicon);
  if (words.length === 1 || (category !== null && whole.fitting.length > 0)) return [whole];

  const parts = words.map((cells) => partOf(cells, guessed, lexicon));
  const together = parts.reduce((product, { share }) => product * share, 1);
  return whole.share * phraseOdds > together ? [whole] : parts;
}
