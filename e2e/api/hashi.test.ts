import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ponder, solving } from '../testing/hashi';
import { guest, visitor } from '../testing/players';
import { serveHere } from '../testing/server';
import { guests } from '../testing/sockets';

const { url } = await serveHere();
const alone = (settings) => ({ kind: 'hashi', opponent: 'none', settings });
const inHistory = (player, { id }) =>
  eventually(async () => (await player.get(`/history/${id}`).expect(200)).body);

test('a board solved alone is a personal best, and its replay has the bridges once', async () => {
  const ada = await guest(url);
  const game = await ada.start(alone({ width: 9, height: 6, difficulty: 'hard' }));
  await ponder(game.view);
  const { result, view } = await ada.play(game, solving(game.view.boardId));
  expect(result).toEqual({ winners: [0], reason: 'solved' });

  const replay = await inHistory(ada, game);
  expect(replay.view).toEqual(view);
  expect(replay.moves.filter(({ changes }) => 'bridges' in changes)).toEqual([replay.moves.at(-1)]);
  expect((await ada.get(`/stats/times?player=${ada.id}`)).body.items).toMatchObject([
    { width: 9, height: 6, difficulty: 'hard', count: 1 },
  ]);
});

test('a hint says why, and neither it nor the marks go to a spectator or the replay', async () => {
  const ada = await guest(url);
  const game = await ada.start(alone({ boardId: '3.3\n...\n3.3' }));
  const { view } = await ada.play(game, { type: 'hint', marks: [{ from: [0, 0], to: [2, 0] }] });
  expect(view.hint).toMatchObject({ reason: 'wrong-mark', text: expect.stringMatching(/\w\.$/) });
  expect((await visitor(url).game(game.id)).view).toEqual({ ...view, hint: null });

  await ada.play(game, { type: 'resign' });
  const [{ move, changes }] = (await inHistory(ada, game)).moves;
  expect([move, changes]).toEqual([{ type: 'hint' }, { hints: 1 }]);
});

test.each([
  [alone({ boardId: '7x7m2:2b2b3g' }), 422, { reason: 'cut-off' }],
  [alone({ boardId: '999 999 999' }), 422, { reason: 'bad-number' }],
  [alone({ boardId: '1000x1000m2:1a1' }), 422, { reason: 'board-too-large' }],
  [alone({ boardId: '3x1m2:1a2' }), 422, { code: 'invalid-board', reason: 'no-solution' }],
  [alone({ width: 1000 }), 400, { detail: expect.stringMatching(/width: .* from 5 to 30/) }],
  [{ kind: 'hashi', opponent: 'local' }, 400, { detail: expect.stringMatching(/one device/) }],
  [
    { kind: 'reverse-hangman', opponent: 'local', settings: { tiebreaker: 'hashi' } },
    400,
    { detail: expect.stringMatching(/^settings.tiebreaker: .*one device/) },
  ],
])('%j is refused', async (request, status, problem) => {
  const ada = await guest(url);
  expect((await ada.post('/games', request).expect(status)).body).toMatchObject(problem);
});

test('anybody can have boards drawn, with their solutions', async () => {
  const draw = (count) =>
    visitor(url).post('/hashi/boards', { width: 6, height: 8, difficulty: 'normal', count });
  const { items } = (await draw(12).expect(200)).body;
  expect(new Set(items.map(({ boardId }) => boardId)).size).toBe(12);
  await draw(13).expect(400);

  const [ada, { boardId, solution }] = [await guest(url), items[0]];
  const moves = solution.map((bridge) => ({ type: 'bridge', ...bridge }));
  expect(await ada.play(await ada.start(alone({ boardId })), moves)).toMatchObject({
    status: 'over',
    view: { width: 6, height: 8, difficulty: 'normal' },
  });
});

test('the daily board is the same for all, without hints or onlookers, and giving up counts nowhere', async () => {
  const [ada, ben] = await guests(url, 'Ada', 'Ben');
  const start = async (player) => (await player.post('/daily/hashi')).body;
  const today = async (player) => (await player.get('/daily')).body.items[1];
  const [game, other] = [await start(ada), await start(ben)];
  expect(game).toMatchObject({ yourSeats: [0], view: { width: 12, boardId: other.view.boardId } });
  expect(await today(ada)).toMatchObject({ kind: 'hashi', status: 'playing', streak: 0 });
  await ada.attempt(game, { type: 'hint' }).expect(403);
  await ben.get(`/games/${game.id}`).expect(403);

  await ben.play(other, { type: 'resign' });
  expect(await today(ben)).toMatchObject({ status: 'over', streak: 0, results: [] });
  await ponder(game.view);
  await ada.play(game, solving(game.view.boardId));
  const done = { streak: 1, results: [{ outcome: 'solved', points: 1, count: 1 }] };
  expect(await today(ada)).toMatchObject(done);
  await inHistory(ada, game);
  expect(await today(ada)).toMatchObject(done);
});

test('a printed board opens by its number, and its replay goes through a pause', async () => {
  const ada = await guest(url);
  const order = { width: 6, height: 8, difficulty: 'easy' };
  const [{ number, boardId }] = (await ada.post('/hashi/boards', order)).body.items;
  const game = await ada.start(alone({ boardId: number }));
  expect(game.view).toMatchObject({ ...order, number, boardId, imported: true });

  await ada.play(game, { type: 'pause' });
  const told = JSON.stringify([await ada.game(game.id), (await ada.get('/games')).body]);
  expect([told.includes(boardId), told.includes(number)]).toEqual([false, false]);
  const { view } = await ada.play(game, [{ type: 'resume' }, ...solving(boardId)]);
  expect((await inHistory(ada, game)).view).toEqual(view);
});
