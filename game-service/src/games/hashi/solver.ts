// What the command line gets of Hashi.
import type { Shape } from '@reverse-hangman/shared/games/hashi/terms';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { seededRandom } from '../random';
import { generate } from './generator/generate';

export { drawNumbered as drawNumberedHashi } from './puzzle';
export { grade as gradeHashi } from './deductions/grade';
export { search as searchHashi, type Findings as HashiFindings } from './search/search';

/** The smallest shapes have few boards, so in the end one has to come again. */
const redraws = 20;

/** Board IDs, without a repeat where that can be helped. The same seed gives the same ones. */
export function* generateHashi(shape: Shape, count: number, seed: number): Generator<string> {
  const random = seededRandom(seed);
  const draw = (): string => makeBoardId(generate(shape, random).board);
  const given = new Set<string>();
  for (let made = 0; made < count; made++) {
    let id = draw();
    for (let redraw = 0; redraw < redraws && given.has(id); redraw++) id = draw();
    given.add(id);
    yield id;
  }
}
