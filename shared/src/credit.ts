import type { Credit } from './contracts/basics';
import type { Language } from './letters/alphabet';

export const wiktionaryCredit = (term: string): Credit => ({
  source: 'Wiktionary',
  url: `https://en.wiktionary.org/wiki/${encodeURIComponent(term.replaceAll(' ', '_'))}`,
  licence: 'CC BY-SA 4.0',
});

export const licenceUrl = 'https://creativecommons.org/licenses/by-sa/4.0/';

/** A word as a game shows it once its round is over. */
export interface Explained {
  word: string | null;
  /** As its list has it. */
  written?: string;
  /** Its list's, which goes before a dictionary's definition. */
  clue?: string | null;
  definition: string | null;
  /** Null for a meaning of our own. */
  credit?: Credit | null;
}

export const meaningOf = ({ clue, definition }: Explained): string | undefined =>
  clue ?? definition ?? undefined;

/** A stored game may name no credit. Its definitions outside English are Wiktionary's all the same. */
export function creditFor(
  { word, clue, definition, credit }: Explained,
  language: Language,
): Credit | undefined {
  if (!word || credit === null || !definition || clue) return undefined;
  return credit ?? (language === 'en' ? undefined : wiktionaryCredit(word));
}
