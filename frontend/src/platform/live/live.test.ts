import { jest } from '@jest/globals';
import { createLive } from './live';

const wait = (ms: number) => jest.advanceTimersByTime(ms);
const pong = { type: 'pong', now: '2030-01-01T00:00:00.000Z' };
const hello = (token) => ({ type: 'hello', token });

/** A socket whose far end is the test. */
function fakeSocket() {
  const socket = {
    CONNECTING: 0,
    OPEN: 1,
    readyState: 0,
    sent: [],
    send: (text) => socket.sent.push(JSON.parse(text)),
    close: () => (socket.readyState = 3),
    says: (message) => socket.onmessage?.({ data: JSON.stringify(message) }),
    hangsUp: (code) => socket.onclose({ code }),
    answers() {
      socket.readyState = 1;
      socket.onopen();
      socket.says(pong);
    },
  };
  return socket;
}

function watchRooms() {
  const tab = { sockets: [], heard: [], token: 'first' };
  const live = createLive({
    connect: () => tab.sockets[tab.sockets.push(fakeSocket()) - 1],
    token: () => tab.token,
    onRefused: () => (tab.token = undefined),
  });
  const stop = live.watch({ rooms: true }, (message) => tab.heard.push(message));
  tab.sockets[0].answers();
  return Object.assign(tab, { live, stop });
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

test('a socket that answers its pings is kept', () => {
  const { sockets, live } = watchRooms();
  for (let beats = 0; beats < 10; beats++) {
    wait(3000);
    sockets[0].says(pong);
  }
  expect(sockets).toHaveLength(1);
  expect(live.isLost()).toBe(false);
});

test('a silent socket is given up after six seconds, and the next one watches the same', () => {
  const { sockets, live } = watchRooms();
  wait(6000);
  expect(live.isLost()).toBe(true);
  wait(500);
  sockets[1].answers();
  expect(sockets[1].sent).toEqual(sockets[0].sent.slice(0, 3));
  expect(live.isLost()).toBe(false);
});

test('a check does not wait for the next attempt', () => {
  const { sockets, live } = watchRooms();
  sockets[0].hangsUp(1001);
  live.check();
  wait(1000);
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

test('a subject is unwatched with its last watcher, and the socket closed a little later', () => {
  const { sockets, live, stop } = watchRooms();
  const stopSecond = live.watch({ rooms: true }, () => undefined);
  stop();
  expect(sockets[0].sent.at(-1).type).toBe('watch');
  stopSecond();
  expect(sockets[0].sent.at(-1)).toEqual({ type: 'unwatch', rooms: true });
  wait(60_000);
  expect(sockets.map(({ readyState }) => readyState)).toEqual([3]);
});

test("the server's time runs on, whatever becomes of the device's clock", () => {
  const { live } = watchRooms();
  jest.setSystemTime(0);
  wait(1500);
  expect(live.serverTime()).toBe(Date.parse(pong.now) + 1500);
});
