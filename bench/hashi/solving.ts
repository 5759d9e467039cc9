import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { grade } from '../../game-service/src/games/hashi/deductions/grade';
import { search } from '../../game-service/src/games/hashi/search/search';
import { layoutOf, type Layout } from '../../shared/src/games/hashi/layout';
import { parseBoard } from '../../shared/src/games/hashi/notation/parse-board';
import { isSolved } from '../../shared/src/games/hashi/position';
import { orThrow } from '../../shared/src/result';
import { mean, rounded, timed } from './stopwatch';

const budgetMs = 60_000;

function solutionsOf(layout: Layout): string {
  const deadline = performance.now() + budgetMs;
  const isOutOfTime = (): boolean => performance.now() > deadline;
  const { solutions, gaveUp } = search(layout, { most: 2, isOutOfTime });
  if (!solutions.every((counts) => isSolved(layout, counts))) throw new Error('A wrong solution.');
  return gaveUp ? 'gave up' : (['none', 'one'][solutions.length] ?? 'several');
}

/** By the file's name, with the label if it is a list. */
function layoutsIn(file: string): Map<string, Layout[]> {
  const text = readFileSync(file, 'utf8').trim();
  const entries = /^\S+:\S+\t/.test(text)
    ? text.split('\n').map((line) => line.split('\t'))
    : [[text]];
  const groups = new Map<string, Layout[]>();
  for (const [board = '', label = ''] of entries) {
    const name = `${basename(file)} ${label}`.trim();
    groups.set(name, [...(groups.get(name) ?? []), layoutOf(orThrow(parseBoard(board)))]);
  }
  return groups;
}

const tally = (words: string[]): string =>
  [...new Set(words)]
    .map((word) => `${word}: ${words.filter((each) => each === word).length}`)
    .join(', ');

function rowOf(layouts: Layout[]): Record<string, string | number> {
  const runs = layouts.map((layout) => timed(() => solutionsOf(layout)));
  const times = runs.map(({ ms }) => ms);
  return {
    islands: rounded(mean(layouts.map(({ islands }) => islands.length))),
    solutions: tally(runs.map(({ value }) => value)),
    'mean, ms': rounded(mean(times)),
    'slowest, ms': rounded(Math.max(...times)),
    level: tally(layouts.map((layout) => grade(layout)?.difficulty ?? 'none')),
  };
}

export function solveFiles(files: string[]): void {
  const groups = files.flatMap((file) => [...layoutsIn(file)]);
  if (groups.length > 0)
    console.table(Object.fromEntries(groups.map(([name, layouts]) => [name, rowOf(layouts)])));
}
