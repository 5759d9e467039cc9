export type OutsideAnswer =
  | {
      exists: true;
      /** As that dictionary spells it. */
      word: string;
      definition?: string;
    }
  | { exists: false };

/** One language's words, as a service on the internet knows them. */
export interface OutsideDictionary {
  /** Rejects when it cannot tell: a failure never means "no". */
  lookUp(word: string): Promise<OutsideAnswer>;
  /** The meaning of a word that is known to exist, if it can be had at once. Never rejects. */
  define(word: string): Promise<string | undefined>;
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
