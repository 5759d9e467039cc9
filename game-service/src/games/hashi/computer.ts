import type { MoveOf, ViewOf } from '@reverse-hangman/shared/games/registry';
import type { Difficulty } from '@reverse-hangman/shared/games/hashi/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { pairOf, spanOf } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import { LRUCache } from 'lru-cache';
import type { Random } from '../random';
import { grade } from './deductions/grade';
import { nextDeduction } from './deductions/hint';
import { pairsAbove } from './hints';
import { layoutFor } from './puzzle';
import type { Race } from './race';
import { search } from './search/search';
import { searchBudget } from './work';

/** For each pair that it joins on an easy board, on top of the pace of any move. */
const ponderMs: Record<Level, number> = { easy: 6900, medium: 3700, hard: 1700, expert: 500 };
const slowdowns: Record<Difficulty, number> = { easy: 1, normal: 1.4, hard: 2 };

export function pauseMs({ setup, beganAt }: Race, level: Level, random: Random): number | null {
  if (beganAt === null) return null;
  return ponderMs[level] * slowdowns[setup.puzzle.difficulty ?? 'hard'] * (0.5 + random());
}

function workOut(boardId: string): Counts {
  const layout = layoutFor(boardId);
  const isOutOfTime = searchBudget();
  const solution = grade(layout)?.solution ?? search(layout, { most: 1, isOutOfTime }).solutions[0];
  if (!solution) throw new Error('The search found no solution in time.');
  return solution;
}

const solutions = new LRUCache<string, Counts>({ max: 200, memoMethod: workOut });

/** Joins one pair for good, in the order in which a person would see them. */
export function computerMove({ boardId, bridges }: ViewOf<'hashi'>): MoveOf<'hashi'> {
  if (boardId === null) throw new Error('The race has not begun.');
  const layout = layoutFor(boardId);
  const counts = countsOf(layout, bridges);
  const solution = solutions.memo(boardId);

  // After a restart, it may have found another solution than the one that it was building.
  const [stray] = pairsAbove(counts, solution);
  const deduced = stray === undefined ? nextDeduction(layout, counts)?.bridges[0] : undefined;
  const pair = stray ?? (deduced && pairOf(layout, deduced)) ?? at(pairsAbove(solution, counts), 0);
  return { type: 'bridge', ...spanOf(layout, pair), count: at(solution, pair) };
}
