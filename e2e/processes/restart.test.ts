import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { freePort } from '../../scripts/free-port.js';
import { reaches, solving } from '../testing/hashi';
import { guesses, guest, word } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { begin, guests, watch } from '../testing/sockets';

test('after kill -9 in mid-round the same game goes on with the same token, and history is whole', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const first = await startServer(env);
  const ada = await guest(first.url);
  const running = await ada.play(await ada.start(), word('clock'), guesses('zo'));
  const last = (client) => client.attempt(running, guesses('a')[0]).set('Idempotency-Key', 'last');
  const { body: before } = await last(ada);
  const justFinished = await ada.finish(await ada.start());
  await first.kill('SIGKILL');

  const second = await startServer(env);
  ada.url = second.url;
  expect(await ada.game(running.id)).toEqual(before);
  expect((await last(ada)).body).toEqual(before);
  await ada.finish(before);

  const listed = async () => (await ada.get('/history')).body.items.map((game) => game.id);
  await eventually(async () => expect(await listed()).toEqual([running.id, justFinished.id]));
  expect(await second.kill()).toBe(0);

  ada.url = (await startServer(env)).url;
  expect(await listed()).toEqual([running.id, justFinished.id]);
});

test('after kill -9 in mid-race the bridges stand, and the computer goes on', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const first = await startServer(env);
  const ada = await guest(first.url);
  const boardId = '7x7m2:2b2b3g2e5g3e5g2b2b4';
  const [settings, solution] = [{ boardId }, solving(boardId)];
  const game = await ada.start({ kind: 'hashi', opponent: 'computer', level: 'expert', settings });
  await reaches(ada, game, { view: { phase: 'playing' } });
  const { deadline, view } = await ada.play(game, solution[0]);
  await first.kill('SIGKILL');

  ada.url = (await startServer(env)).url;
  const resumed = await ada.game(game.id);
  expect(resumed.view.bridges).toEqual(view.bridges);
  expect(Date.parse(resumed.deadline)).toBeGreaterThanOrEqual(Date.parse(deadline));
  await eventually(async () =>
    expect((await ada.game(game.id)).version).toBeGreaterThan(resumed.version),
  );
  expect((await ada.play(game, solution)).view.racers[0].status).toBe('solved');
});

test('after kill -9 the room, the seats and the suggestions are as they were, and the clock is full', async () => {
  const PORT = await freePort();
  const env = { PORT, DATA_DIR: scratchFolder(), PUBLIC_URL: `http://127.0.0.1:${PORT}/` };
  const first = await startServer(env);
  const [ada, ben] = await guests(first.url, 'Ada', 'Ben');
  const { room, game } = await begin([ada, ben]);
  await ada.play(game, word('clock'));
  const { body: before } = await ben.send('put', `/games/${game.id}/suggestions`, {
    letters: ['z'],
  });
  await watch(ada, { roomCode: room.code });
  await first.kill('SIGKILL');

  const second = await startServer(env);
  const bens = await watch(ben, { gameId: game.id }, { roomCode: room.code });
  expect(bens.received[0].game).toEqual({ ...before, deadline: expect.any(String) });
  await eventually(() =>
    expect(bens.all('game').at(-1).game.deadline > before.deadline).toBe(true),
  );
  await bens.gets({
    type: 'room',
    room: {
      gameId: game.id,
      link: `http://127.0.0.1:${PORT}/rooms/${room.code}`,
      players: [{ connected: false }, { connected: true }],
    },
  });
  expect([await second.kill(), await bens.closed]).toEqual([0, 1001]);
});
