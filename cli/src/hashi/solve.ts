import { searchHashi } from '../../../game-service/src/games/hashi/solver';
import { layoutOf } from '@reverse-hangman/shared/hashi/layout';
import { bridgesOf } from '@reverse-hangman/shared/hashi/position';
import { draw } from './drawing';
import { readBoard } from './input';

export interface SolveOptions {
  json?: boolean;
  seconds: number;
}

export async function solve(source: string, { json, seconds }: SolveOptions): Promise<void> {
  const board = await readBoard(source);
  if (!board.ok) {
    console.error(board.refusal.detail.replace(/[\p{Cc}\p{Cf}]/gu, '?'));
    process.exitCode = 1;
    return;
  }

  const layout = layoutOf(board.value);
  const end = performance.now() + seconds * 1000;
  const { solutions, gaveUp } = searchHashi(layout, {
    most: 2,
    isOutOfTime: () => performance.now() > end,
  });
  const bridges = bridgesOf(layout, solutions[0] ?? []);
  if (json) console.log(JSON.stringify({ solutions: gaveUp ? null : solutions.length, bridges }));
  else console.log(draw(layout, bridges));
}
