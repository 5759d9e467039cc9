import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { layoutOf, pairOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { bridgesOf, noBridges } from '@reverse-hangman/shared/games/hashi/position';
import { orThrow } from '@reverse-hangman/shared/result';
import { seededRandom } from '../../random';
import { generate } from '../generator/generate';
import { hintChecker } from '../testing/check-hint';
import { untunedBoard } from '../testing/untuned-board';
import { grade } from './grade';
import { nextDeduction } from './hint';

/** Follows hints for as long as there are any, and checks each. */
function followHints({ board, solution }, start = solution.map(() => 0)) {
  const layout = layoutOf(board);
  const counts = [...start];
  const { holds, hasStep, build } = hintChecker(board);
  bridgesOf(layout, counts).forEach(build);
  const hints = [];
  for (let hint; (hint = nextDeduction(layout, counts)); hints.push(hint)) {
    const { reason, ruledOut, bridges } = hint;
    const simplest = hasStep('easy') ? 'fill' : hasStep('normal') ? 'share' : 'hard';
    expect(ruledOut.length > 0 || reason === 'needed' ? 'hard' : reason).toBe(simplest);
    expect(holds(hint)).toBe(true);
    for (const entry of ruledOut)
      expect(holds({ ...hint, ruledOut: ruledOut.filter((other) => other !== entry) })).toBe(false);
    for (const bridge of bridges) {
      expect(bridge.count).toBeLessThanOrEqual(solution[pairOf(layout, bridge)]);
      counts[pairOf(layout, bridge)] = bridge.count;
      build(bridge);
    }
  }
  return { counts, hints };
}

test.each(difficulties)('hints alone finish a board at %s, from any right start', (difficulty) => {
  const random = seededRandom(1);
  for (let round = 0; round < 6; round++) {
    const made = generate({ width: 11, height: 9, difficulty }, random);
    const start = made.solution.map((count) => Math.floor(random() ** 3 * (count + 1)));
    expect(followHints(made).counts).toEqual(made.solution);
    expect(followHints(made, start).counts).toEqual(made.solution);
  }
});

test('hints that assume something name every step of the way', () => {
  const random = seededRandom(2);
  const hints = Array.from({ length: 30 }).flatMap(
    () => followHints(generate({ width: 12, height: 12, difficulty: 'hard' }, random)).hints,
  );
  const deadEnds = hints.flatMap((hint) =>
    [hint, ...hint.ruledOut].flatMap((e) => e.deadEnd ?? []),
  );
  expect(new Set(hints.map(({ reason }) => reason))).toEqual(new Set(['fill', 'share', 'needed']));
  expect(new Set(deadEnds.map(({ kind }) => kind))).toEqual(new Set(['closed-off', 'starved']));
  expect(deadEnds.some(({ forced }) => forced.length > 1)).toBe(true);
});

test('hints run out only on a board that no level finishes', () => {
  const random = seededRandom(3);
  const finished = Array.from({ length: 30 }, () => {
    const made = untunedBoard(9, 18, random);
    const isFinished = followHints(made).counts.join() === made.solution.join();
    expect(isFinished).toBe(grade(layoutOf(made.board)) !== null);
    return isFinished;
  });
  expect(new Set(finished).size).toBe(2);
});

test('two 1s are kept apart before anything longer is tried', () => {
  const layout = layoutOf(orThrow(parseBoard('1.1\n...\n2.2')));
  const ones = { from: [0, 0], to: [2, 0] };
  const counts = noBridges(layout);
  counts[pairOf(layout, { from: [0, 2], to: [2, 2] })] = 1;
  expect(nextDeduction(layout, counts)).toEqual({
    reason: 'fill',
    island: [0, 0],
    bridges: [{ from: [0, 0], to: [0, 2], count: 1 }],
    deadEnd: null,
    ruledOut: [
      {
        ...ones,
        most: 0,
        deadEnd: { kind: 'closed-off', islands: Object.values(ones), forced: [] },
      },
    ],
  });
});
