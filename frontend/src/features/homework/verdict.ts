import type { Score, WordFigures } from '@reverse-hangman/shared/contracts/challenge';

export const verdicts = ['got', 'missed', 'unplayed'] as const;
type Verdict = (typeof verdicts)[number];

/** A word is missed if it has brought no point, as the server counts it. */
export function verdictOf(score: Score | undefined): Verdict {
  if (!score?.outcome) return 'unplayed';
  return score.points > 0 ? 'got' : 'missed';
}

/** Of those who have played a word: how many must have missed it, for it to be practised. */
export const shares = { anybody: 0, quarter: 0.25, half: 0.5 };
export type Share = keyof typeof shares;

export const missedBy = (share: Share, words: WordFigures[]): number[] =>
  words
    .filter(({ missed, played }) => missed > 0 && missed >= played * shares[share])
    .map(({ number }) => number);
