import { jest } from '@jest/globals';
import { pairOf } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, noBridges } from '@reverse-hangman/shared/games/hashi/position';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { clearing, editBy } from '../board/steps';
import { across, down, harbour, layoutFrom, left, positionWith, top } from '../testing/boards';
import { createEditor } from './editor';
import { forgetOldBoards, storageOf } from './saved';

const wait = (ms = 5000) => jest.advanceTimersByTimeAsync(ms);

beforeEach(() => {
  jest.useFakeTimers();
  globalThis.addEventListener = globalThis.removeEventListener = () => undefined;
  globalThis.localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => (localStorage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(localStorage, key),
  });
});
afterEach(() => jest.useRealTimers());

/** The far end of the line: it takes 100 ms, refuses a crossing, and remembers its keys. */
function serve() {
  const answers = new Map();
  const server = { version: 0, counts: noBridges(harbour), moves: [], fault: null };
  server.send = async (move, key) => {
    await new Promise((resolve) => setTimeout(resolve, 100));
    if (server.fault && server.fault !== 'lost-answer') throw new ProblemError(server.fault, '');
    if (!answers.has(key)) {
      const pair = move.type === 'bridge' ? pairOf(harbour, move) : null;
      if (move.count > 0 && crossedBy(harbour, server.counts, pair) !== undefined)
        throw new ProblemError('illegal-bridge', '');
      server.counts = pair === null ? noBridges(harbour) : server.counts.with(pair, move.count);
      server.moves.push(pair === null ? 'restart' : [pair, move.count]);
      answers.set(key, [{ version: ++server.version }]);
    }
    if (server.fault) throw new ProblemError('service-unavailable', '');
    return answers.get(key);
  };
  return server;
}

const board = ({ version, counts }) => ({ version, counts });

function sitDown(server, key = 'game') {
  const storage = storageOf(key, harbour);
  const editor = createEditor({
    layout: harbour,
    first: board(server),
    send: server.send,
    storage,
  });
  const position = () => editor.getState().position;
  return {
    ...editor,
    ...editor.actions,
    position,
    leave: editor.subscribe(() => undefined),
    tap(pair, tool = 'bridge') {
      const { edit } = editBy(harbour, position(), pair, tool);
      if (edit) editor.actions.play([edit]);
    },
  };
}

test('a bridge shows at once, and the taps that come while it is sent become one move', async () => {
  const server = serve();
  const editor = sitDown(server);
  editor.tap(top);
  expect(editor.position()).toEqual(positionWith({ [top]: 1 }));
  await wait(10);
  editor.tap(top);
  editor.tap(top);
  await wait();
  expect(server.moves).toEqual([
    [top, 1],
    [top, 0],
  ]);
});

test('a bridge is taken away before the one that would cross it is sent', async () => {
  const server = serve();
  const editor = sitDown(server);
  editor.tap(across);
  await wait();
  editor.tap(down, 'mark');
  editor.play([[across, 0]]);
  editor.tap(down);
  await wait();
  expect(server.moves).toEqual([
    [across, 1],
    [across, 0],
    [down, 1],
  ]);
  expect(editor.position()).toEqual(positionWith({ [down]: 1 }));
});

test('a move whose answer is lost counts once, and can be undone meanwhile', async () => {
  const server = Object.assign(serve(), { fault: 'lost-answer' });
  const editor = sitDown(server);
  editor.tap(top);
  await wait();
  expect(editor.getState().trouble).toBe('service-unavailable');
  editor.undo();
  server.fault = null;
  await wait();
  expect(server.moves).toEqual([
    [top, 1],
    [top, 0],
  ]);
  expect(editor.getState().trouble).toBeNull();
});

test('what was built offline is sent the moment that the network is back', async () => {
  const browser = new EventTarget();
  globalThis.addEventListener = browser.addEventListener.bind(browser);
  const server = Object.assign(serve(), { fault: 'service-unavailable' });
  sitDown(server).tap(top);
  await wait(4000);
  server.fault = null;
  browser.dispatchEvent(new Event('online'));
  await wait(100);
  expect(server.moves).toEqual([[top, 1]]);
});

test('a refusal that will not pass loses nothing, and is not tried again unasked', async () => {
  const server = Object.assign(serve(), { fault: 'internal-error' });
  const editor = sitDown(server);
  editor.tap(top);
  await wait();
  server.fault = null;
  await wait();
  expect([server.moves, editor.getState().trouble]).toEqual([[], 'internal-error']);
  const flushed = editor.flush();
  await wait();
  expect([await flushed, server.moves]).toEqual([true, [[top, 1]]]);
});

test('a reload keeps unsent bridges, marks and the history', async () => {
  const server = Object.assign(serve(), { fault: 'service-unavailable' });
  const before = sitDown(server);
  before.tap(top);
  before.tap(left, 'mark');
  await wait();
  before.leave();
  server.fault = null;

  const after = sitDown(server);
  expect(after.position()).toEqual(positionWith({ [top]: 1 }, [left]));
  await wait();
  expect(server.moves).toEqual([[top, 1]]);
  after.undo();
  expect(after.position()).toEqual(positionWith({ [top]: 1 }));
});

test('a restart is one move and one step to undo, and a new step ends what could be redone', async () => {
  const server = serve();
  const editor = sitDown(server);
  for (const pair of [top, top, left]) editor.tap(pair);
  editor.tap(down, 'mark');
  await wait();
  editor.play(clearing(editor.position()));
  await wait();
  expect([server.moves.at(-1), editor.position()]).toEqual(['restart', positionWith()]);

  editor.undo();
  expect(editor.position()).toEqual(positionWith({ [top]: 2, [left]: 1 }, [down]));
  editor.tap(across);
  expect(editor.redo()).toBeNull();
});

test('two devices keep each other’s bridges, and the first of two that cross stays', async () => {
  const server = serve();
  const [phone, laptop] = [sitDown(server, 'phone'), sitDown(server, 'laptop')];
  phone.tap(across);
  const outdated = board(server);
  await wait();
  laptop.tap(top);
  laptop.tap(down);
  await wait();
  expect(laptop.getState().trouble).toBe('illegal-bridge');

  for (const device of [phone, laptop]) {
    device.receive(board(server));
    device.receive(outdated);
    expect(device.position()).toEqual(positionWith({ [across]: 1, [top]: 1 }));
  }
  await wait();
  expect(server.moves).toHaveLength(2);
});

test('a tab that saves leaves the unsent bridges of another in storage', () => {
  const server = serve();
  const [one, other] = [sitDown(server), sitDown(server)];
  one.tap(top);
  other.tap(left);
  expect(sitDown(server).position()).toEqual(positionWith({ [top]: 1, [left]: 1 }));
});

test.each([1, 2, 3, 4, 5, 6])(
  'on a bad line, the server ends with what was played (seed %i)',
  async (seed) => {
    let state = seed;
    const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
    const server = serve();
    const editor = sitDown(server);
    const deeds = [
      ...Array(5).fill(() => editor.tap(below(harbour.pairs.length))),
      () => editor.tap(below(harbour.pairs.length), 'mark'),
      () => below(3) === 0 && editor.play(clearing(editor.position())),
      editor.undo,
      editor.redo,
    ];
    for (let turn = 0; turn < 100; turn++) {
      deeds[below(deeds.length)]();
      const played = editor.position();
      server.fault = [null, null, null, 'lost-answer', 'service-unavailable'][below(5)];
      await wait(below(300));
      if (below(2) === 0) editor.receive(board(server));
      expect(editor.position()).toEqual(played);
    }
    server.fault = null;
    await wait(10_000);
    expect(server.counts).toEqual(editor.position().counts);
  },
);

test('what is saved for another board, or is damaged, counts as nothing', () => {
  sitDown(serve()).tap(top, 'mark');
  expect(storageOf('game', layoutFrom('2x2m2:2222')).get().marks).toEqual([]);
  const [[key, text]] = Object.entries(localStorage);
  localStorage[key] = JSON.stringify({ ...JSON.parse(text), marks: [999] });
  expect(sitDown(serve()).position()).toEqual(positionWith());
});

test('only the boards played last are kept', async () => {
  localStorage.setItem('reverse-hangman:session', '{}');
  for (let game = 0; game < 25; game++) {
    sitDown(serve(), `game-${game}`).tap(top, 'mark');
    await wait(1);
  }
  forgetOldBoards('game-0');
  const isKept = (game) => storageOf(`game-${game}`, harbour).get().marks.length > 0;
  expect([0, 1, 5, 6, 24].map(isKept)).toEqual([true, false, false, true, true]);
  expect(localStorage.getItem('reverse-hangman:session')).toBe('{}');
});
