// What takes time, on a faked clock. e2e/api/live-client.test.ts has the client meet a server.
import { jest } from '@jest/globals';
import { ProblemError } from '../problems';
import { createLive } from './live';

const wait = (ms: number) => jest.advanceTimersByTimeAsync(ms);
const pong = { type: 'pong', now: '2030-01-01T00:00:00.000Z' };
const hello = (token) => ({ type: 'hello', token, patches: true, roomPatches: true });

/** A socket whose far end is the test. */
function fakeSocket() {
  const listeners = {};
  const socket = {
    readyState: 0,
    sent: [],
    addEventListener: (type, listener) => (listeners[type] = listener),
    send: (text) => socket.sent.push(JSON.parse(text)),
    close: () => (socket.readyState = 3),
    says: (message) => listeners.message({ data: JSON.stringify(message) }),
    hangsUp: (code) => listeners.close({ code }),
    answers() {
      socket.readyState = 1;
      listeners.open();
      socket.says(pong);
    },
  };
  return socket;
}

/** Its calls by REST fail, unless `canPoll` is set. */
function openTab() {
  const tab = { sockets: [], heard: [], calls: [], token: 'first', canPoll: false };
  const live = createLive({
    baseUrl: 'http://127.0.0.1',
    async api(name) {
      tab.calls.push(name);
      if (tab.canPoll) return { messages: [], now: pong.now };
      throw new ProblemError('service-unavailable', '');
    },
    WebSocket: function () {
      return tab.sockets[tab.sockets.push(fakeSocket()) - 1];
    },
    token: () => tab.token,
    onRefused: () => (tab.token = undefined),
  });
  return Object.assign(tab, { live });
}

function watchRooms() {
  const tab = openTab();
  const stop = tab.live.watch({ rooms: true }, (message) => tab.heard.push(message));
  tab.sockets[0].answers();
  return Object.assign(tab, { stop });
}

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test('it says hello first, and a watcher hears of its own subject alone', () => {
  const { sockets, heard } = watchRooms();
  sockets[0].says({ type: 'room-closed', roomCode: 'CCCCCC' });
  sockets[0].says({ type: 'rooms', items: [] });
  expect(sockets[0].sent).toEqual([
    hello('first'),
    { type: 'watch', rooms: true },
    { type: 'ping' },
  ]);
  expect(heard).toEqual([{ type: 'rooms', items: [] }]);
});

test('a patch is heard as the whole game, unless it was meant for a watch that has ended', () => {
  const { sockets, live } = watchRooms();
  const games = [];
  const watch = () => live.watch({ gameId: 'one' }, ({ game }) => games.push(game));
  const patch = { type: 'patch', gameId: 'one', patch: [['version', { to: 1 }]], now: pong.now };
  const stop = watch();
  sockets[0].says({ type: 'game', game: { id: 'one', version: 0 }, now: pong.now });
  sockets[0].says(patch);
  stop();
  watch();
  sockets[0].says(patch);
  expect(games).toEqual([
    { id: 'one', version: 0 },
    { id: 'one', version: 1 },
  ]);
});

test('a socket that answers its pings is kept', async () => {
  const { sockets, live, calls } = watchRooms();
  for (let beats = 0; beats < 10; beats++) {
    await wait(5000);
    sockets[0].says(pong);
  }
  expect(sockets).toHaveLength(1);
  expect([live.isLost(), calls]).toEqual([false, []]);
});

test('a silent socket is given up after eight seconds, and the next one watches the same', async () => {
  const { sockets, live } = watchRooms();
  await wait(8000);
  expect(live.isLost()).toBe(true);
  await wait(500);
  sockets[1].answers();
  expect(sockets[1].sent).toEqual(sockets[0].sent.slice(0, 3));
  expect(live.isLost()).toBe(false);
});

test('a socket that is silent after a move is given up in five seconds', async () => {
  const { sockets, live } = watchRooms();
  live.watch({ gameId: 'one' }, () => undefined);
  sockets[0].says(pong);
  live.move({ id: 'one', opponent: 'online' }, { type: 'guess', letter: 'z' }).catch(() => null);
  await wait(4900);
  expect(live.isLost()).toBe(false);
  await wait(100);
  expect(live.isLost()).toBe(true);
});

test('a check does not wait for the next attempt', async () => {
  const { sockets, live } = watchRooms();
  sockets[0].hangsUp(1001);
  live.check();
  await wait(1000);
  expect(sockets).toHaveLength(2);
});

test('a new token gets a new socket, without a word of a lost connection', () => {
  const tab = watchRooms();
  tab.token = 'second';
  tab.live.check();
  expect(tab.live.isLost()).toBe(false);
  tab.sockets[1].answers();
  expect(tab.sockets.map(({ readyState }) => readyState)).toEqual([3, 1]);
  expect(tab.sockets[1].sent[0]).toEqual(hello('second'));
});

test('a refused token is not tried again', () => {
  const { sockets } = watchRooms();
  sockets[0].hangsUp(4401);
  sockets[1].answers();
  expect(sockets[1].sent[0]).toEqual(hello(undefined));
});

test('a subject is unwatched with its last watcher, and the socket closed a little later', async () => {
  const { sockets, live, stop } = watchRooms();
  const stopSecond = live.watch({ rooms: true }, () => undefined);
  stop();
  expect(sockets[0].sent.at(-1).type).toBe('watch');
  stopSecond();
  expect(sockets[0].sent.at(-1)).toEqual({ type: 'unwatch', rooms: true });
  await wait(60_000);
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3]);
});

test("the server's time runs on, whatever becomes of the device's clock", async () => {
  const { live } = watchRooms();
  jest.setSystemTime(0);
  await wait(1500);
  expect(live.serverTime()).toBe(Date.parse(pong.now) + 1500);
});

test('a pong may wait behind a word that is being checked', async () => {
  const { sockets, live } = watchRooms();
  live.watch({ gameId: 'one' }, () => undefined);
  sockets[0].says(pong);
  const answer = live.move({ id: 'one', opponent: 'online' }, { type: 'word', word: 'clokc' });
  await wait(12_000);
  const { key } = sockets[0].sent.find(({ type }) => type === 'move');
  sockets[0].says({ type: 'error', key, code: 'unknown-word', detail: '' });
  await expect(answer).rejects.toMatchObject({ code: 'unknown-word' });
  expect([sockets.length, live.isLost()]).toEqual([1, false]);
});

test.each([
  [1, 'known', 'known'],
  [2, 'news', 'known'],
  [3, 'news', 'news'],
])('version %i after version 2: by socket %s, as an answer %s', (version, pushed, answered) => {
  function heardLast(arrive) {
    const { sockets, live } = watchRooms();
    const heard = [];
    live.watch({ roomCode: 'CCCCCC' }, ({ room }) => heard.push(room.name));
    const push = (room) => sockets[0].says({ type: 'room', room });
    push({ code: 'CCCCCC', version: 2, name: 'known' });
    arrive({ push, learn: live.learn }, { code: 'CCCCCC', version, name: 'news' });
    return heard.at(-1);
  }
  expect(heardLast(({ push }, room) => push(room))).toBe(pushed);
  expect(heardLast(({ learn }, room) => expect(learn(room).name).toBe(answered))).toBe(answered);
});

test('a socket that watches nothing but notices is pinged twice a minute', async () => {
  const { sockets, live } = openTab();
  live.watch({ me: true }, () => undefined);
  sockets[0].answers();
  sockets[0].sent.length = 0;
  await wait(30_000);
  expect(sockets[0].sent).toEqual([{ type: 'ping' }]);
});

test.each([
  [0, []],
  [2000, ['POST /live/polls', 'DELETE /queue']],
])(
  'a watch of the queue, on a socket that took %i ms, ends after the calls %j',
  async (ms, calls) => {
    const tab = Object.assign(openTab(), { canPoll: true });
    const stop = tab.live.watch({ queue: true }, () => undefined);
    await wait(ms);
    tab.sockets[0].answers();
    stop();
    await wait(0);
    expect(tab.calls).toEqual(calls);
  },
);

test('a watch that fails for now gets a new socket', async () => {
  const { sockets, heard } = watchRooms();
  sockets[0].says({ type: 'error', code: 'service-unavailable', subject: { rooms: true } });
  await wait(500);
  expect([sockets.length, heard]).toEqual([2, []]);
});

test.each([
  [{ rooms: true }, 60],
  [{ me: true }, 12],
])(
  'without sockets, %j costs %i polls a minute, and none once it is unwatched',
  async (subject, most) => {
    const tab = Object.assign(openTab(), { canPoll: true });
    const stop = tab.live.watch(subject, () => undefined);
    await wait(120_000);
    tab.calls.length = tab.sockets.length = 0;
    await wait(60_000);
    stop();
    await wait(60_000);
    expect(tab.calls).toEqual(Array(most).fill('POST /live/polls'));
    expect([1, 2, 3]).toContain(tab.sockets.length);
  },
);
