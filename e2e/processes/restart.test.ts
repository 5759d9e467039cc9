import { eventually } from '@reverse-hangman/shared/node/testing/kit';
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
