import type { Credit } from './contracts/basics';
import type { Language } from './letters/alphabet';
import { isUnfit } from './unfit-sense';

export const wiktionaryCredit = (term: string): Credit => ({
  source: 'Wiktionary',
  url: `https://en.wiktionary.org/wiki/${encodeURIComponent(term.replaceAll(' ', '_'))}`,
  licence: 'CC BY-SA 4.0',
});

export const licenceUrl = 'https://creativecommons.org/licenses/by-sa/4.0/';

/** A word as a game shows it once its round is over. */
export interface Explained {
  word: string | null;
  definition: string | null;
  /** Null for a meaning of our own. */
  credit?: Credit | null;
}

/** The meaning to show. A stored game has the one that it was given, by whatever rule held then. */
export const meaningOf = ({ definition }: Pick<Explained, 'definition'>): string | undefined =>
  definition && !isUnfit(definition) ? definition : undefined;

/** A stored game may name no credit. Its definitions outside English are Wiktionary's all the same. */
export function creditFor(
  { word, definition, credit }: Explained,
  language: Language,
): Credit | undefined {
  if (!word || credit === null || !meaningOf({ definition })) return undefined;
  return credit ?? (language === 'en' ? undefined : wiktionaryCredit(word));
}
