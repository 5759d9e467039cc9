// The terms of puzzles that a client may show before it has asked for one.
import type { Dictionary } from '../contracts/words';
import type { Language } from '../letters/alphabet';

export const puzzleThemes = [
  'safe-letter',
  'learn-the-word',
  'bank-or-continue',
  'clean-sweep',
  'winning-letter',
] as const;
export type PuzzleTheme = (typeof puzzleThemes)[number];

/** Their lists mark fewer than 1,000 words as known to everybody. */
const shortOfWords: readonly Language[] = ['ka', 'mt'];

/** Only a language's own dictionary says which of its words are everyday ones. */
export const hasPuzzles = ({
  id,
  origin,
  language,
}: Pick<Dictionary, 'id' | 'origin' | 'language'>): boolean =>
  origin === 'bundled' && id === language && !shortOfWords.includes(language);
