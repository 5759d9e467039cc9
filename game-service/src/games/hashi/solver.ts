// What the command line gets of Hashi.
import type { Shape } from '@reverse-hangman/shared/games/hashi';
import type { Board } from '@reverse-hangman/shared/hashi/board';
import { seededRandom } from '../random';
import { generate } from './generator/generate';

export { grade as gradeHashi } from './deductions/grade';
export { search as searchHashi, type Findings as HashiFindings } from './search/search';

/** The same seed gives the same boards. */
export function* generateHashi(shape: Shape, count: number, seed: number): Generator<Board> {
  const random = seededRandom(seed);
  for (let made = 0; made < count; made++) yield generate(shape, random).board;
}
