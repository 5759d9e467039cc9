import { listen } from './listener';
import { connectNeighbour } from './neighbour';
import { testKit } from './testing/kit';

const listener = await listen('127.0.0.1', 0);
afterAll(() => listener.close());

const reply = (response) => response.end('{"ok":true}');
const hangUp = (response) => response.destroy();
let script, connections;
listener.serve((request, response) => {
  connections.push(request.socket.remotePort);
  script.shift()(response);
});

function neighbour(answers, timeoutMs = 20_000) {
  [script, connections] = [answers, []];
  const transport = connectNeighbour(listener.url, testKit().tokens, timeoutMs);
  return () => transport.json('POST', '/anything', { body: { word: 'schön' } });
}

test('calls share a connection, and one that is closed under a call is replaced', async () => {
  const call = neighbour([reply, reply, hangUp, reply]);
  expect([await call(), await call(), await call()]).toEqual(Array(3).fill({ ok: true }));
  expect(connections.map((port) => port === connections[0])).toEqual([true, true, true, false]);
});

test.each([
  ['hangs up on a new connection', hangUp],
  ['breaks off', (response) => response.write('{"ok":', () => response.destroy())],
  ['is a proxy in trouble', (response) => response.writeHead(502).end('<h1>Oops</h1>')],
])('a neighbour that %s is unavailable, and is asked once', async (_what, answer) => {
  await expect(neighbour([answer])()).rejects.toMatchObject({ code: 'service-unavailable' });
  expect(connections).toHaveLength(1);
});

test.each([
  ['says nothing', () => undefined],
  ['stalls in its answer', (response) => response.write('{')],
])('a neighbour that %s is given up', async (_what, answer) => {
  await expect(neighbour([answer], 100)()).rejects.toMatchObject({ code: 'service-unavailable' });
});
