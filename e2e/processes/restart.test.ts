import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { reaches, solving } from '../testing/hashi';
import { guesses, guest, word } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';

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
