import type { Verdict } from '@reverse-hangman/shared/contracts/analysis';

/** A loss this small is within the forecast's own error. */
const negligiblePoints = 0.005;

/** Each verdict, and the share of the expected points that a move must keep to earn it. */
const thresholds: [Verdict, number][] = [
  ['good', 0.95],
  ['inaccuracy', 0.87],
  ['mistake', 0.65],
];

export interface Mark {
  pointsLost: number;
  verdict: Verdict;
  /** The share of the best move's expected points that this one keeps. */
  kept: number;
}

export function mark(points: number, bestPoints: number): Mark {
  const pointsLost = bestPoints - points;
  if (pointsLost < negligiblePoints) return { pointsLost: 0, verdict: 'best', kept: 1 };
  const kept = points / bestPoints;
  const [verdict = 'blunder'] = thresholds.find(([, least]) => kept >= least) ?? [];
  return { pointsLost, verdict, kept };
}
