import { createHash } from 'node:crypto';
import {
  parseBoardNumber,
  spacedNumber,
} from '@reverse-hangman/shared/games/hashi/notation/board-number';
import { difficulties } from '@reverse-hangman/shared/games/hashi/terms';
import { seededRandom } from '../random';
import { hashi } from './game';
import { drawNumbered } from './puzzle';
import { table } from './testing/table';

// People keep numbers. If one of these two fails, mend the generator, and not the test.
test('a number names the same board for good', () => {
  const drawn = drawNumbered({
    shape: { width: 7, height: 7, difficulty: 'normal' },
    seed: 123_456,
  });
  expect([drawn.number, drawn.boardId]).toEqual(['357234569', '7x7m2:2c3a2g2b1b4g3c7a5g2c6a3']);
  expect(drawNumbered(parseBoardNumber(drawn.number))).toEqual(drawn);
});

test('so do the numbers of every level and many sizes', () => {
  const sizes = [
    [5, 5],
    [7, 7],
    [10, 10],
    [15, 15],
    [9, 6],
    [5, 30],
    [20, 12],
    [30, 30],
  ];
  const hash = createHash('sha256');
  for (const [width, height] of sizes)
    for (const difficulty of difficulties)
      for (let seed = 0; seed < (width * height > 100 ? 2 : 20); seed++) {
        const { number, boardId } = drawNumbered({ shape: { width, height, difficulty }, seed });
        hash.update(`${number} ${boardId}\n`);
      }
  expect(hash.digest('hex')).toBe(
    'ae3b690a44f78d2866b71bcd2752750ce8bc52ac319453f3f434c341856751a9',
  );
});

test('a new board opens again by its number, and then sets no time', async () => {
  const first = await table({ width: 9, height: 6, difficulty: 'hard' });
  const again = await table({ boardId: spacedNumber(first.view().number) }, [false], 2);
  expect(again.view()).toEqual({ ...first.view(), imported: true });

  const seats = [{ players: [{ id: 'ada' }], computer: null }];
  const timesOf = (game) => hashi.facts(game.wait(60_000).play(game.solution).state, seats).solves;
  expect([timesOf(first).length, timesOf(again).length]).toEqual([1, 0]);
});

test('a race tells its number only with its board', async () => {
  const game = await table({ width: 7 }, [false, false]);
  expect(JSON.stringify([game.view(), game.view('spectator')])).not.toMatch(/\d{9}/);
  expect(game.timeOut().view().number).toMatch(/^\d{9}$/);
});

const wordsWith = (inPlay) => ({
  isInPlay: async (boardId) => boardId === inPlay,
  work: async (_kind, task) => hashi.work(task, seededRandom(1)),
});

test('the number of a board in play is refused, also one that was opened before', async () => {
  const { number, boardId } = (await table({ width: 7 })).view();
  const open = (words) => hashi.toSetup({ boardId: number }, words, { computers: [false] });
  expect(await open(wordsWith(null))).toMatchObject({ ok: true });
  expect(await open(wordsWith(boardId))).toMatchObject({ refusal: { code: 'board-in-play' } });
});

test.each([{}, { seed: 5 }])('a board that is dealt with %j has no number', async (dealt) => {
  const { value } = await hashi.toSetup({ width: 7 }, wordsWith(null), {
    computers: [false],
    dealt,
  });
  expect(value.puzzle).not.toHaveProperty('number');
});
