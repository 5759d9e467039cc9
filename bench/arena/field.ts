// The model of an arena's players, and what is measured of them.
import type { Random } from '../../game-service/src/games/random';

export interface Field {
  players: number;
  /** Each pauses after so many. */
  games: number;
  /** The standard deviation of skill, in Elo points. */
  spread: number;
  /** The mean length of a game. */
  gameMs: number;
}

export interface Run {
  correlation: number;
  /** The difference in skill, in each game. */
  gaps: number[];
  firstWaits: number[];
  /** In milliseconds, until the first player has had all their games and the field begins to shrink. */
  waits: number[];
}

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const skillFrom = ({ spread }: Field, random: Random): number =>
  1500 + spread * Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());

export const beats = (skill: number, other: number, random: Random): boolean =>
  random() < 1 / (1 + 10 ** ((other - skill) / 400));

export const lengthOfGame = ({ gameMs }: Field, random: Random): number =>
  gameMs * (0.5 + random());

/** Spearman's, for the skills in the order of the final table. */
export function rankCorrelation(skills: number[]): number {
  const best = skills.toSorted((a, b) => b - a);
  const squares = skills.map((skill, rank) => (rank - best.indexOf(skill)) ** 2);
  return 1 - (6 * mean(squares)) / (skills.length ** 2 - 1);
}
