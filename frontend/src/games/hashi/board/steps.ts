// What a player does to a board, as data that can be undone.
import { at, maxBridges } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, type Counts } from '@reverse-hangman/shared/games/hashi/position';

/** A pair holds 0, 1 or 2 bridges, or this: the mark "no bridge here". */
export const marked = -1;

export interface Position {
  counts: Counts;
  marks: readonly number[];
}

export type Tool = 'bridge' | 'mark';
export type Edit = readonly [pair: number, holds: number];
export type Step = readonly Edit[];

/** Each step is kept as the edits that take it back. */
export interface History {
  past: readonly Step[];
  future: readonly Step[];
}

export const stepsKept = 1000;

export const heldBy = ({ counts, marks }: Position, pair: number): number =>
  marks.includes(pair) ? marked : at(counts, pair);

/** What a tool does to a pair, unless another pair's bridge is in the way. */
export function editBy(
  layout: Layout,
  position: Position,
  pair: number,
  tool: Tool,
): { edit: Edit } | { blocker: number } {
  if (tool === 'mark') return { edit: [pair, heldBy(position, pair) === marked ? 0 : marked] };
  const blocker = crossedBy(layout, position.counts, pair);
  if (blocker !== undefined) return { blocker };
  return { edit: [pair, (at(position.counts, pair) + 1) % (maxBridges + 1)] };
}

export const clearing = ({ counts, marks }: Position): Step =>
  [...counts.keys()]
    .filter((pair) => at(counts, pair) > 0)
    .concat(marks)
    .map((pair) => [pair, 0]);

/** A bridge displaces those that it crosses, which may have come from another device. */
export function applyStep(layout: Layout, position: Position, step: Step): Position {
  const counts = [...position.counts];
  const marks = new Set(position.marks);
  for (const [pair, holds] of step) {
    counts[pair] = Math.max(holds, 0);
    if (holds === marked) marks.add(pair);
    else marks.delete(pair);
    if (holds > 0) for (const other of at(layout.pairs, pair).crosses) counts[other] = 0;
  }
  return { counts, marks: [...marks] };
}

export const stepBetween = (from: Position, to: Position): Step =>
  [...to.counts.keys()]
    .map((pair): Edit => [pair, heldBy(to, pair)])
    .filter(([pair, holds]) => holds !== heldBy(from, pair));
