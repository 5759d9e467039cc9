import { jest } from '@jest/globals';
import { hashiContract } from '@reverse-hangman/shared/games/hashi/contract';
import { hashi } from './game';
import { drawFree } from './setup';
import { table } from './testing/table';

afterEach(() => jest.restoreAllMocks());

test.each([
  ['', 'no-board'],
  ['7x7m2:2b2b3g', 'cut-off'],
  ['1000x1000m2:1a1', 'board-too-large'],
  ['3x1m2:1a2', 'no-solution'],
])('the board "%s" is refused: %s', async (boardId, reason) => {
  await expect(table({ boardId })).rejects.toMatchObject({ code: 'invalid-board', reason });
});

test('a drawn board, imported, is graded alike and waits behind no search', async () => {
  const drawn = await table({ width: 8, height: 11, difficulty: 'hard' });
  const { boardId } = drawn.view();
  const imported = await table({ boardId });
  expect(drawn.view()).toMatchObject({ width: 8, height: 11, difficulty: 'hard', imported: false });
  expect(imported.view()).toEqual({ ...drawn.view(), imported: true, number: undefined });
  expect([drawn.lanes, imported.lanes]).toEqual([['quick'], ['quick']]);
});

test('a short search, for a board or for a hint, waits behind no long one', async () => {
  jest.spyOn(performance, 'now').mockReturnValue(0);
  const game = await table({ boardId: '3.3/.../.../3.3' });
  expect(await game.hint()).not.toBeNull();
  expect([game.view().unique, game.lanes]).toEqual([false, ['quick', 'quick']]);
  expect(hashi.laneFor(game.state)).toBe('quick');
});

test('a board that a glance does not settle is searched once, in the lane for searches', async () => {
  jest.spyOn(performance, 'now').mockReturnValueOnce(0).mockReturnValue(1000);
  const settings = { boardId: '3..3\n....\n3..3' };
  const game = await table(settings);
  expect(game.view()).toMatchObject({ boardId: '4x3m2:3b3d3b3', difficulty: null, unique: false });
  expect([game.lanes, hashi.laneFor(game.state)]).toEqual([['quick', 'search'], 'search']);
  expect((await table(settings)).lanes).toEqual([]);
});

test("checking a room's settings draws no board", async () => {
  const work = () => Promise.reject(new Error('No work was to be done.'));
  expect((await hashi.checkSettings(hashiContract.settings.parse({}), { work })).ok).toBe(true);
});

test('a board in play that comes up by chance is drawn again', async () => {
  const drawn = ['3x1m2:1a1', '3x1m2:2a2'];
  const words = {
    work: async () => ({ answer: { boardId: drawn.shift() } }),
    isInPlay: async (boardId) => boardId === '3x1m2:1a1',
  };
  expect(
    (await drawFree({ about: 'number', shape: { width: 5, height: 5 } }, words)).value,
  ).toEqual({ boardId: '3x1m2:2a2' });
});

test('a board that needs more bridges than a racer has moves is refused', async () => {
  const row = (end, inner) => `${end}${inner.repeat(28)}${end}`;
  const boardId = `30x30m2:${row('4', '6')}${row('6', '8').repeat(28)}${row('4', '6')}`;
  expect((await table({ boardId })).solution).toHaveLength(1740);
  await expect(table({ boardId }, Array(10).fill(false))).rejects.toMatchObject({
    reason: 'board-too-large',
  });
});
