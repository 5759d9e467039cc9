import type { WordCheck } from '@reverse-hangman/shared/contracts/words';
import type { Asker } from '../asker';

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
