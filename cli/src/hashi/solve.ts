import { gradeHashi, searchHashi, type HashiFindings } from '@reverse-hangman/game-service';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { bridgesOf } from '@reverse-hangman/shared/games/hashi/position';
import { draw } from './drawing';
import { readBoard } from './input';

export interface SolveOptions {
  json?: boolean;
  seconds: number;
}

function verdictOn(layout: Layout, { solutions, gaveUp }: HashiFindings, seconds: number): string {
  const board = `This ${layout.width}×${layout.height} board`;
  if (gaveUp) {
    const known =
      solutions.length > 0
        ? 'has this solution, and may have others'
        : 'may or may not have a solution';
    return `The search ran out of time after ${seconds} s. ${board} ${known}. Allow more with --seconds.`;
  }
  if (solutions.length === 0) return `${board} has no solution.`;
  if (solutions.length > 1) return `${board} has several solutions, and this is one of them.`;
  return `${board} has exactly one solution. Its level is ${gradeHashi(layout)?.difficulty ?? 'beyond hard'}.`;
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
  const findings = searchHashi(layout, { most: 2, isOutOfTime: () => performance.now() > end });
  const { solutions, gaveUp } = findings;
  const bridges = bridgesOf(layout, solutions[0] ?? []);

  if (json) {
    console.log(JSON.stringify({ solutions: gaveUp ? null : solutions.length, bridges }));
    if (gaveUp) console.error(verdictOn(layout, findings, seconds));
  } else console.log(`${draw(layout, bridges)}\n\n${verdictOn(layout, findings, seconds)}`);
}
