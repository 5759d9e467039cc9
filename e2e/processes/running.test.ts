import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listen } from '@reverse-hangman/shared/node/listener';
import { readExposition } from '@reverse-hangman/shared/node/testing/exposition';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import supertest from 'supertest';
import { freePort } from '../../scripts/free-port.js';
import { guest, visitor, word } from '../testing/players';
import { root, scratchFolder, startEntry, startServer } from '../testing/processes';
import { account, watch } from '../testing/sockets';

const logOf = ({ stderr }) => stderr.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));

/** A dictionary API that answers when it is told to. */
const dictionary = await listen('127.0.0.1', 0);
const asked = [];
dictionary.serve((_request, response) => asked.push(response));
afterAll(() => dictionary.close());
const knowIt = (response) => response.end('[{"meanings":[]}]');

const startAlone = (name, env, args = []) =>
  startEntry([...args, `dist/${name}-service.js`], { AUTH_SECRET: testSecret, ...env });
const afterRunning = (code) => ['--import', `data:text/javascript,${encodeURIComponent(code)}`];

// This one takes nine seconds, which pass while the other tests run.
const stuck = await startAlone(
  'word',
  {},
  afterRunning(`import { Server } from 'node:http';
    Server.prototype.close = function () { return this; };`),
);
void stuck.kill();

describe('serve', () => {
  test('on SIGTERM it is unready at once, answers what is under way, and exits with 0', async () => {
    const server = await startServer({ DICTIONARY_API_URL: dictionary.url });
    const [ada, http] = [await guest(server.url), supertest(server.url)];
    const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    expect(readExposition((await http.get('/metrics')).text)).toMatchObject({
      [`rh_build_info{version="${version}",node="${process.versions.node}"}`]: 1,
    });
    const { checks } = (await http.get('/readyz').expect(200)).body;
    expect(Object.keys(checks).sort()).toEqual(['dataFolder', 'database', 'store']);

    const [first, second] = [await ada.start(), await ada.start()];
    const line = await watch(ada, { gameId: second.id });
    const overRest = ada.play(first, word('zorpa'));
    await eventually(() => expect(asked).toHaveLength(1));
    line.send({ type: 'move', gameId: second.id, key: 'k', move: word('zorpb') });
    await eventually(() => expect(asked).toHaveLength(2));

    const exit = server.kill();
    await eventually(() => http.get('/readyz').expect(503));
    await http.get('/healthz').expect(200);
    knowIt(asked.shift());
    expect((await overRest).view.phase).toBe('guessing');
    await eventually(() => expect(http.get('/healthz')).rejects.toThrow());
    knowIt(asked.shift());
    expect([await line.closed, line.all('ack').length, await exit]).toEqual([1001, 1, 0]);
    expect(logOf(server).filter(({ level }) => level !== 'info')).toEqual([]);
  });
});

describe('each service alone, under a sub-path', () => {
  const env = { BASE_PATH: '/games/', LOG_LEVEL: 'debug' };
  const under = (service) => `${service.url}/games`;
  const [gameData, historyData] = [scratchFolder(), scratchFolder()];
  let history, words, games;
  const startGames = async (HISTORY_SERVICE_URL) =>
    (games = await startAlone('game', {
      ...env,
      DATA_DIR: gameData,
      WORD_SERVICE_URL: words.url,
      HISTORY_SERVICE_URL,
    }));

  beforeAll(async () => {
    history = await startAlone('history', {
      ...env,
      DATA_DIR: historyData,
      PORT: await freePort(),
    });
    words = await startAlone('word', {
      ...env,
      HISTORY_SERVICE_URL: history.url,
      DICTIONARY_API_URL: dictionary.url,
    });
    await startGames(history.url);
  });

  test('a request has one id in its answer, and in the logs of both services', async () => {
    const ada = await guest(under(games));
    const game = await ada.start();
    await (await watch(ada, { gameId: game.id })).gets({ type: 'game' });
    const attempt = ada.attempt(game, word('zorpc')).then((answer) => answer);
    await eventually(() => asked.shift().writeHead(500).end());
    const { body, headers } = await attempt;
    expect(body).toMatchObject({ status: 503, requestId: headers['x-request-id'] });

    const trail = (service) =>
      logOf(service)
        .filter(({ requestId }) => requestId === body.requestId)
        .map(({ route, msg }) => route ?? msg);
    await eventually(() =>
      expect([...trail(words), ...trail(games)]).toEqual([
        '/internal/dictionaries/:id/listed',
        'The dictionary API failed',
        '/internal/words/check',
        '/games/:id/moves',
      ]),
    );
  });

  test("a deleted account's token ends everywhere, and its uploads go", async () => {
    const ben = await account(under(history), 'Ben');
    const lists = visitor(under(words), ben.token);
    const { id } = (await lists.post('/dictionaries?language=en', 'zorp').expect(201)).body;
    await ben.send('delete', '/accounts/me', { password: 'long enough' }).expect(204);
    await eventually(() => lists.get('/dictionaries?mine=true').expect(401));
    await eventually(() => visitor(under(words)).get(`/dictionaries/${id}`).expect(404));
    await eventually(() => visitor(under(games), ben.token).get('/games').expect(401));

    const kept = join(gameData, 'game-revocations.txt');
    await eventually(() => expect(readFileSync(kept, 'utf8')).toContain(ben.id));
    expect(await Promise.all([history.kill(), games.kill()])).toEqual([0, 0]);
    await startGames(history.url);
    await visitor(under(games), ben.token).get('/games').expect(401);
    for (const { url } of [games, words]) await supertest(url).get('/readyz').expect(200);
  });

  test('the outbox gets a last try', async () => {
    const ada = await guest(under(games));
    const game = await ada.finish(await ada.start());
    history = await startAlone('history', {
      ...env,
      DATA_DIR: historyData,
      PORT: new URL(history.url).port,
    });
    expect(await games.kill()).toBe(0);
    await visitor(under(history), ada.token).get(`/history/${game.id}`).expect(200);
  });
});

test.each([
  ['unhandledRejection', 'void Promise.reject(new Error("A bug"))'],
  ['uncaughtException', 'throw new Error("A bug")'],
])('an %s is logged as JSON, and the process exits with 1', async (origin, fault) => {
  const service = await startAlone(
    'word',
    {},
    afterRunning(`process.on('SIGUSR2', () => { ${fault} })`),
  );
  expect(await service.kill('SIGUSR2')).toBe(1);
  expect(logOf(service).at(-1)).toMatchObject({
    level: 'fatal',
    origin,
    err: { message: 'A bug' },
  });
});

test('with a delay, a process goes on serving after it has said that it is stopping', async () => {
  const service = await startAlone('word', { SHUTDOWN_DELAY_SECONDS: '60' });
  void service.kill();
  await eventually(() => supertest(service.url).get('/readyz').expect(503));
  await visitor(service.url).post('/words/check', { word: 'clock' }).expect(200);
  await service.kill('SIGKILL');
});

test('a part that hangs does not keep the process from exiting with 0', async () => {
  expect(await stuck.closed).toBe(0);
  expect(logOf(stuck).at(-1).msg).toBe('Something did not stop in time, and is left behind');
});
