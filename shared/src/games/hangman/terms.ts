// The terms of Hangman that a client may show before the server has judged anything.

export const livesRange = { min: 1, max: 12, default: 6 } as const;

export const boxCount = 9;

export const powerUps = ['fill-blank', 'extra-life', 'vowels', 'shield', 'chance'] as const;
export type PowerUp = (typeof powerUps)[number];

export const hangmanOutcomes = ['solved', 'hanged'] as const;
export type HangmanOutcome = (typeof hangmanOutcomes)[number];

/** The villain's chance of a random letter, unless the `mistakeRate` setting gives another. */
export const mistakeRates = { easy: 1, medium: 0.35, hard: 0.1, expert: 0 } as const;

/** Those that a bundled dictionary may have. */
export const categories = [
  'animals',
  'food',
  'nature',
  'body',
  'home',
  'clothes',
  'jobs',
  'sports',
  'countries',
  'sayings',
] as const;
export type Category = (typeof categories)[number];
