import { once } from 'node:events';
import { connect, createServer, Socket } from 'node:net';
import { jest } from '@jest/globals';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { emptyDatabase, provider } from '../testing/database';
import { record, round, startHistory } from '../testing/history';

const countOf = async ({ metrics }, name) =>
  (await metrics.getSingleMetric(name).get()).values[0].value;

test('the metrics count games and duplicates', async () => {
  const history = await startHistory();
  await history.deliver([record({ id: 'a' }), record({ id: 'b' })]);
  await history.deliver([record({ id: 'b' }), record({ id: 'c' })]);
  expect(await countOf(history, 'rh_history_games_stored_total')).toBe(3);
  expect(await countOf(history, 'rh_history_games_duplicate_total')).toBe(1);
  await history.close();
});

/** Passes connections on to MySQL, and can fall silent without closing them. */
async function relayTo(url) {
  const { hostname, port } = new URL(url);
  const sockets = [];
  let hanging = false;
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => hanging || to.write(bytes));
      from.on('error', () => to.destroy()).on('close', () => to.destroy());
    }
    sockets.push(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: url.replace(`:${port}/`, `:${server.address().port}/`),
    hang: () => (hanging = true),
    restart() {
      for (const socket of sockets.splice(0)) socket.destroy();
      hanging = false;
    },
    close: () => server.close(),
  };
}

if (provider === 'mysql') {
  test('two services that are both given every game count and rate each once', async () => {
    const settings = await emptyDatabase();
    const [one, other, alone] = await Promise.all(
      [settings, settings, undefined].map((own) => startHistory(own)),
    );
    for (const history of [one, alone]) {
      for (const name of ['ada', 'ben']) {
        const token = await history.tokens.forPlayer({ id: name, name, guest: true });
        await history.http
          .post('/api/v1/accounts')
          .auth(token, { type: 'bearer' })
          .send({ name, password: 'long enough' })
          .expect(201);
      }
    }
    const games = Array.from({ length: 24 }, (_, index) =>
      record({
        id: `game-${index}`,
        ranked: true,
        listed: true,
        rounds: [round(`word${'abcdefgh'[index % 8]}`)],
      }),
    );
    await alone.store(games);
    await Promise.all(
      [one, other].map(async (history, side) => {
        for (const game of side ? games.toReversed() : games)
          expect((await history.deliver(game)).ok).toBe(true);
      }),
    );

    const stored = await Promise.all(
      [one, other].map((history) => countOf(history, 'rh_history_games_stored_total')),
    );
    expect(stored[0] + stored[1]).toBe(24);
    for (const path of [
      '/history?limit=100',
      '/stats/words',
      '/stats/letters',
      '/leaderboards/reverse-hangman',
    ]) {
      // The games are rated in other orders and batches, which may change a float's last digit.
      const read = async (history) =>
        JSON.parse(JSON.stringify(await history.items(path)), (_key, value) =>
          typeof value === 'number' ? value.toFixed(9) : value,
        );
      const expected = await read(alone);
      expect(expected.length).toBeGreaterThan(0);
      expect([await read(one), await read(other)]).toEqual([expected, expected]);
    }
    await Promise.all([one, other, alone].map((history) => history.close()));
  });

  test('every connection to MySQL is probed when it falls silent, and a server gives up after a minute', async () => {
    const settings = await emptyDatabase();
    const [connecting, probing, limiting] = ['connect', 'setKeepAlive', 'setTimeout'].map(
      (method) => jest.spyOn(Socket.prototype, method),
    );
    const history = await startHistory(settings);
    await history.store(record());

    const port = Number(new URL(settings.DATABASE_URL).port);
    const sockets = connecting.mock.contexts.filter(({ remotePort }) => remotePort === port);
    expect(sockets.length).toBeGreaterThan(0);
    for (const socket of sockets) {
      expect(probing.mock.calls[probing.mock.contexts.indexOf(socket)]).toEqual([true, 10_000]);
      expect(limiting.mock.calls[limiting.mock.contexts.lastIndexOf(socket)][0]).toBe(60_000);
    }
    jest.restoreAllMocks();
    await history.close();
  });

  test('a MySQL that hangs makes the service unready, and it recovers by itself', async () => {
    const settings = await emptyDatabase();
    const relay = await relayTo(settings.DATABASE_URL);
    const history = await startHistory({ ...settings, DATABASE_URL: relay.url });
    await history.store(record());

    relay.hang();
    const caught = history.deliver(record());
    await history.http.get('/readyz').expect(503);
    relay.restart();
    await caught;
    await eventually(() => history.http.get('/readyz').expect(200));
    await eventually(() => history.store(record()));
    await history.close();
    relay.close();
  });
}
