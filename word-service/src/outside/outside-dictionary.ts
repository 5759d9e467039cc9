import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import { wiktionaryCredit } from '@reverse-hangman/shared/credit';
import { isUnfit } from '@reverse-hangman/shared/unfit-sense';
import type { Asker } from '../asker';
import { shorten } from '../definitions';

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

export type Meaning = Pick<WordCheck, 'definition' | 'credit'>;

export interface OutsideWord extends Meaning {
  /** As that dictionary spells it. */
  word: string;
}

/** One language's words, as a service on the internet knows them. */
export interface OutsideDictionary {
  /** Null for no word. Rejects when it cannot tell: a failure never means "no". */
  lookUp(word: string, asker: Asker): Promise<OutsideWord | null>;
  /** The meaning of a word that is known to exist, if it can be had at once. Never rejects. */
  define(word: string, asker: Asker): Promise<Meaning>;
}

/** Its message may be logged, so it holds neither the word nor the address. */
export class OutsideFailure extends Error {
  override readonly name = 'OutsideFailure';
  /** How long the other side asked to be left alone. */
  readonly retryAfterMs: number;

  constructor(reason: string, retryAfterMs = 0) {
    super(reason);
    this.retryAfterMs = retryAfterMs;
  }
}
