import { boardOf } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import {
  crossedBy,
  groupsOf,
  needsOf,
  noBridges,
} from '@reverse-hangman/shared/games/hashi/position';

/** Numbers the islands after bridges laid at random, which need not connect them. */
export function scattered(width, height, { density, loops }, random) {
  const cells = Array.from({ length: width * height }, () => Number(random() < density));
  const layout = layoutOf(boardOf(width, height, cells));
  const counts = noBridges(layout);
  const leaders = layout.islands.map((_, island) => island);
  const leaderOf = (island) =>
    leaders[island] === island ? island : (leaders[island] = leaderOf(leaders[island]));

  const lots = layout.pairs.map(() => random());
  for (const pair of [...lots.keys()].sort((one, other) => lots[one] - lots[other])) {
    const [from, to] = [leaderOf(layout.pairs[pair].from), leaderOf(layout.pairs[pair].to)];
    if (crossedBy(layout, counts, pair) !== undefined || (from === to && random() > loops))
      continue;
    counts[pair] = random() < 0.3 ? 2 : 1;
    leaders[from] = to;
  }

  const needs = needsOf(layout, counts);
  const islands = layout.islands.map((island, index) => ({
    ...island,
    n: Math.max(1, 1 - needs[index]),
  }));
  return { board: { width, height, islands }, isConnected: groupsOf(layout, counts).length === 1 };
}

/** Every solution, as sorted texts like `0,0-2,0:1`. It works on the cells, and knows no layout. */
export function bruteForce({ width, height, islands }) {
  const left = new Map(islands.map(({ x, y, n }) => [`${x},${y}`, n]));
  const covered = new Set();
  const laid = [];
  const solutions = [];

  function isConnected() {
    const reached = new Set([`${islands[0].x},${islands[0].y}`]);
    for (const cell of reached)
      for (const { from, to } of laid) if (from === cell || to === cell) reached.add(from).add(to);
    return reached.size === islands.length;
  }

  function lay({ x, y }, [right, down], count, next) {
    if (count === 0) return next();
    const from = `${x},${y}`;
    const way = [];
    for (let step = 1; x + step * right < width && y + step * down < height; step++) {
      const to = `${x + step * right},${y + step * down}`;
      if (covered.has(to) || left.get(to) < count) return;
      if (!left.has(to)) {
        way.push(to);
        continue;
      }
      left.set(to, left.get(to) - count);
      way.forEach((cell) => covered.add(cell));
      laid.push({ from, to, count });
      next();
      laid.pop();
      way.forEach((cell) => covered.delete(cell));
      return left.set(to, left.get(to) + count);
    }
  }

  function visit(index) {
    const island = islands[index];
    if (!island) return isConnected() && solutions.push(textOf(laid));
    const need = left.get(`${island.x},${island.y}`);
    for (let right = Math.max(0, need - 2); right <= Math.min(2, need); right++)
      lay(island, [1, 0], right, () => lay(island, [0, 1], need - right, () => visit(index + 1)));
  }

  visit(0);
  return solutions;
}

export const textOf = (bridges) =>
  bridges
    .map(({ from, to, count }) => `${from}-${to}:${count}`)
    .sort()
    .join(' ');
