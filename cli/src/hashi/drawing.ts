import { at, type Board, type Bridge } from '@reverse-hangman/shared/games/hashi/board';

/** A letter is about half as wide as it is high, and touching islands need room for their bridge. */
const across = 4;
const down = 2;

export function draw({ width, height, islands }: Board, bridges: readonly Bridge[]): string {
  const lines = Array.from({ length: (height - 1) * down + 1 }, (_, y) =>
    Array.from({ length: (width - 1) * across + 1 }, (_, x): string =>
      x % across === 0 && y % down === 0 ? '·' : ' ',
    ),
  );
  for (const { from, to, count } of bridges) {
    const sign = at(from[1] === to[1] ? '─═' : '│║', count - 1);
    for (let y = from[1] * down; y <= to[1] * down; y++)
      at(lines, y).fill(sign, from[0] * across, to[0] * across + 1);
  }
  for (const { x, y, n } of islands) {
    const line = at(lines, y * down);
    line.fill(' ', Math.max(x * across - 1, 0), x * across + 2)[x * across] = String(n);
  }
  return lines.map((line) => line.join('').trimEnd()).join('\n');
}
