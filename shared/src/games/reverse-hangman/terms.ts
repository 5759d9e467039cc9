// The terms of Reverse Hangman that a client may show before the server has judged anything.

export const distinctLetterRange = { min: 4, max: 8 } as const;
export const roundRange = { min: 2, max: 20, default: 4 } as const;

/** Choosing a word gets the time of this many moves. */
export const movesToChoose = 3;

export const livesFor = (distinctLetters: number): number => Math.floor(distinctLetters / 2) + 1;
export const goalFor = (distinctLetters: number): number => distinctLetters * 2;

export const outcomes = [
  'hanged',
  'sweep',
  'clean-sweep',
  'failed-clean-sweep',
  'noble-sweep',
  'noble-clean-sweep',
  'royal-sweep',
] as const;

export type Outcome = (typeof outcomes)[number];

export const pointsFor: Readonly<Record<Outcome, number>> = {
  hanged: 0,
  sweep: 1,
  'clean-sweep': 2,
  'failed-clean-sweep': 0,
  'noble-sweep': 3,
  'noble-clean-sweep': 6,
  'royal-sweep': 10,
};

export const tiebreakKinds = ['rock-paper-scissors', 'odds-and-evens', 'ghost', 'hashi'] as const;
export type TiebreakKind = (typeof tiebreakKinds)[number];
