import { request } from 'node:http';
import { listen } from '@reverse-hangman/shared/node/listener';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import { freePort } from '../../scripts/free-port.js';
import { guesses, guest, visitor, word } from '../testing/players';
import { scratchFolder, startEntry } from '../testing/processes';
import { account, watch } from '../testing/sockets';

/** The three services as processes of their own, each of which can be stopped and started again. */
async function startApart() {
  const ports = { word: await freePort(), game: await freePort(), history: await freePort() };
  const urlOf = (name) => `http://127.0.0.1:${ports[name]}`;
  const env = {
    AUTH_SECRET: testSecret,
    DATA_DIR: scratchFolder(),
    WORD_SERVICE_URL: urlOf('word'),
    HISTORY_SERVICE_URL: urlOf('history'),
  };
  const running = {};
  const start = async (name, more) =>
    (running[name] = await startEntry([`dist/${name}-service.js`], {
      ...env,
      PORT: ports[name],
      ...more,
    }));
  await Promise.all(Object.keys(ports).map((name) => start(name)));
  return { start, urlOf, kill: (name) => running[name].kill('SIGKILL') };
}

const services = await startApart();
const ada = await guest(services.urlOf('game'));

test('while history-service is down games go on, and each result arrives later, once', async () => {
  await services.kill('history');
  const games = [await ada.finish(await ada.start()), await ada.finish(await ada.start())];
  await services.kill('game');
  await services.start('game');
  await services.start('history');

  const history = visitor(services.urlOf('history'), ada.token);
  await eventually(async () =>
    expect((await history.get('/history')).body.items).toMatchObject(
      games.map(({ id }) => ({ id })).reverse(),
    ),
  );
  expect((await history.get('/stats/words')).body.items).toMatchObject([
    { word: 'planet', count: 4 },
  ]);
});

test('while word-service is down a round goes on, and choosing a word can be tried again', async () => {
  const game = await ada.play(await ada.start(), word('clock'));
  await services.kill('word');

  await ada.play(game, guesses('clo'));
  expect((await ada.attempt(game, word('house'))).body).toMatchObject({
    status: 503,
    code: 'service-unavailable',
  });
  await services.start('word');
  expect((await ada.play(game, word('house'))).view.phase).toBe('guessing');
});

test("loading a game resumes a computer's turn that a crash cut short", async () => {
  // A relay to word-service, which tells the moment when the computer asks for its words.
  const relay = await listen('127.0.0.1', 0);
  const thinking = new Promise((resolve) =>
    relay.serve((incoming, response) => {
      if (incoming.url.endsWith('/lexicon')) return resolve();
      const { method, headers } = incoming;
      incoming.pipe(
        request(services.urlOf('word') + incoming.url, { method, headers }, (answer) =>
          answer.pipe(response),
        ),
      );
    }),
  );
  await services.kill('game');
  await services.start('game', { WORD_SERVICE_URL: relay.url });
  const game = await ada.start({ opponent: 'computer' });
  const cutShort = ada.attempt(game, word('clock')).catch(() => 'no answer');
  await thinking;
  await services.kill('game');
  await relay.close();
  expect(await cutShort).toBe('no answer');

  await services.start('game');
  const resumed = await ada.game(game.id);
  expect(resumed.toMove).toEqual([0]);
  expect((await ada.finish(resumed)).view.rounds[0].word).toBe('clock');
});

test('a changed password ends the old sessions and sockets in game-service, also through an outage', async () => {
  const atHistory = await account(services.urlOf('history'), 'Ben');
  const old = visitor(services.urlOf('game'), atHistory.token);
  const line = await watch(old);
  const { body } = await atHistory.send('put', '/accounts/me/password', {
    currentPassword: 'long enough',
    password: 'even longer',
  });
  expect(await line.closed).toBe(4401);

  await services.kill('history');
  await old.get('/games').expect(401);
  const { body: problem } = await visitor(old.url, body.token).post('/queue', {
    kind: 'reverse-hangman',
  });
  expect([problem.status, problem.detail]).toEqual([
    503,
    expect.stringMatching(/^Ratings cannot be read/),
  ]);
});
