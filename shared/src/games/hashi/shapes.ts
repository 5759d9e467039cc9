import { difficulties, type Shape } from './terms';

/** The smallest board first, and of one size the easiest. */
export const bySize = (one: Shape, other: Shape): number =>
  one.width * one.height - other.width * other.height ||
  one.width - other.width ||
  difficulties.indexOf(one.difficulty) - difficulties.indexOf(other.difficulty);
