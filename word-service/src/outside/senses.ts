import { wiktionaryCredit } from '@reverse-hangman/shared/credit';
import { isUnfit } from '@reverse-hangman/shared/unfit-sense';
import { shorten } from '../definitions';
import type { Meaning } from './outside-dictionary';

export interface Sense {
  text: string;
  /** Such as "vulgar", where they stand apart from the text. One that was withheld is empty. */
  labels: string[];
}

/** The first that is fit to show. A withheld label may be any, so such a sense is the last resort. */
export function definitionAmong(senses: Sense[]): string | undefined {
  const fit = senses.filter(({ text, labels }) => text && ![text, ...labels].some(isUnfit));
  const best = fit.find(({ labels }) => !labels.includes('')) ?? fit[0];
  return best && shorten(best.text);
}

/** Both outside dictionaries have their definitions from Wiktionary. */
export const credited = (term: string, definition: string | undefined): Meaning =>
  definition ? { definition, credit: wiktionaryCredit(term) } : {};
