export type OutsideAnswer = { exists: true; definition?: string } | { exists: false };

/** Rejects when it cannot tell: a failure never means "no". */
export type OutsideDictionary = (word: string) => Promise<OutsideAnswer>;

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
