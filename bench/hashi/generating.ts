import { grade } from '../../game-service/src/games/hashi/deductions/grade';
import { generate } from '../../game-service/src/games/hashi/generator/generate';
import { seededRandom } from '../../game-service/src/games/random';
import { difficulties, type Difficulty } from '../../shared/src/games/hashi/terms';
import type { Board } from '../../shared/src/games/hashi/board';
import { layoutOf } from '../../shared/src/games/hashi/layout';
import { makeBoardId, parseBoardId } from '../../shared/src/games/hashi/notation/board-id';
import { orThrow } from '../../shared/src/result';
import { mean, rounded, timed } from './stopwatch';
import { generateWith } from './tatham';

const sides = [7, 15, 30];
const count = 200;
const idsPerRow = 10;

interface Batch {
  boards: Board[];
  times: number[];
}

function ours(side: number, difficulty: Difficulty, seed: number, length = count): Batch {
  const random = seededRandom(seed);
  const runs = Array.from({ length }, () =>
    timed(() => generate({ width: side, height: side, difficulty }, random)),
  );
  return { boards: runs.map(({ value }) => value.board), times: runs.map(({ ms }) => ms) };
}

function his(program: string, side: number): Batch {
  const { ids, times } = generateWith(program, side, count);
  return { boards: ids.map((id) => orThrow(parseBoardId(id))), times };
}

const rowOf = ({ boards, times }: Batch, level: Difficulty): Record<string, number> => ({
  'mean, ms': rounded(mean(times)),
  'slowest, ms': rounded(Math.max(...times)),
  islands: rounded(mean(boards.map(({ islands }) => islands.length))),
  'of that level here': boards.filter((one) => grade(layoutOf(one))?.difficulty === level).length,
});

/** Returns the IDs of some of the boards that it made. */
export function compareGenerators(program: string | undefined): string[] {
  const cold = mean(ours(30, 'hard', 0, 1).times);
  console.log(`The first board of the process, 30×30 hard: ${rounded(cold)} ms`);
  for (const side of sides) for (const level of difficulties) ours(side, level, 0, count / 2);

  const rows: Record<string, Record<string, number>> = {};
  const ids: string[] = [];
  for (const side of sides) {
    for (const level of difficulties) {
      const batch = ours(side, level, 1);
      rows[`${side}×${side} ${level}`] = rowOf(batch, level);
      ids.push(...batch.boards.slice(0, idsPerRow).map(makeBoardId));
    }
    if (program) rows[`${side}×${side} hard, Tatham`] = rowOf(his(program, side), 'hard');
  }
  console.table(rows);
  return ids;
}
