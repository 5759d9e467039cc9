import { jest } from '@jest/globals';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { createTable } from './table';

const state = (version, turn = 'guessing', status = 'playing') => ({
  version,
  turn,
  status,
  toMove: [0],
  yourSeats: [0],
});
const guess = (letter) => ({ type: 'guess', letter });
const wait = (ms = 0) => jest.advanceTimersByTimeAsync(ms);

/** A table whose server answers only when the test tells it to. */
function sitDown() {
  const calls = [];
  const table = createTable({
    game: state(0),
    pacing: { pauseAfter: () => 500 },
    send: (move, key, show) =>
      new Promise((answer, fail) => calls.push({ move, key, answer, fail })).then(show),
  });
  const leave = table.subscribe(() => undefined);
  return {
    ...table,
    ...table.actions,
    calls,
    leave,
    shown: () => table.getState().game.version,
    async answer(...steps) {
      await wait();
      calls.at(-1).answer(steps);
      await wait();
    },
    async fail(code) {
      await wait();
      calls.at(-1).fail(new ProblemError(code, ''));
      await wait();
    },
  };
}

beforeEach(() => {
  jest.useFakeTimers();
  globalThis.addEventListener = globalThis.removeEventListener = () => undefined;
});
afterEach(() => jest.useRealTimers());

describe('sending', () => {
  test('fast typing goes out one move at a time, in order, each under its own key', async () => {
    const table = sitDown();
    for (const letter of 'abc') table.play(guess(letter));
    await wait();
    expect(table.calls).toHaveLength(1);

    for (const version of [1, 2, 3]) await table.answer(state(version));
    expect(table.calls.map(({ move }) => move.letter)).toEqual(['a', 'b', 'c']);
    expect(new Set(table.calls.map(({ key }) => key)).size).toBe(3);
    expect(table.getState().pending).toEqual([]);
  });

  test('a move made twice before its answer is sent once', async () => {
    const table = sitDown();
    table.play(guess('a'));
    table.play(guess('a'));
    await table.answer(state(1));
    expect(table.calls).toHaveLength(1);
  });

  test('letters typed for a turn that has ended are dropped', async () => {
    const table = sitDown();
    for (const letter of 'abc') table.play(guess(letter));
    await table.answer(state(1, 'deciding'));
    expect(table.calls).toHaveLength(1);
    expect(table.getState()).toMatchObject({ pending: [], refused: null });
  });

  test('a move that got no answer is sent again under the same key', async () => {
    const table = sitDown();
    table.play(guess('a'));
    await table.fail('service-unavailable');
    expect(table.getState().delay).toBe('service-unavailable');

    await wait(3000);
    await table.answer(state(1));
    expect(table.calls.map(({ key }) => key)).toEqual([table.calls[0].key, table.calls[0].key]);
    expect(table.getState()).toMatchObject({ game: state(1), delay: null });
  });

  test.each(['playing', 'over'])(
    'a move that waited is told that it came too late, in a game that is %s',
    async (status) => {
      const table = sitDown();
      table.play(guess('a'));
      await table.fail('service-unavailable');
      table.receive(state(5, 'the next word', status));
      await wait(3000);
      await table.fail('turn-over');
      expect(table.calls.map(({ move }) => move.turn)).toEqual(['guessing', 'guessing']);
      expect(table.getState()).toMatchObject({ pending: [], refused: { code: 'turn-over' } });
    },
  );

  test('retrying ends when the player leaves', async () => {
    const table = sitDown();
    table.play(guess('a'));
    await table.fail('service-unavailable');
    table.leave();
    await wait(60_000);
    expect(table.calls).toHaveLength(1);
  });

  test('a refusal is kept until the next move, and not retried', async () => {
    const table = sitDown();
    table.play(guess('7'));
    await table.fail('not-a-letter');
    await wait(60_000);
    expect(table.calls).toHaveLength(1);
    expect(table.getState().refused).toEqual({
      move: { ...guess('7'), turn: 'guessing' },
      code: 'not-a-letter',
    });

    table.play(guess('a'));
    expect(table.getState().refused).toBeNull();
  });

  test('a resignation outlives the turn it was made in', async () => {
    const table = sitDown();
    table.play(guess('a'));
    table.resign(0);
    await table.answer(state(1, 'deciding'));
    expect(table.calls.at(-1).move).toEqual({ type: 'resign', seat: 0 });
  });
});

describe('pacing', () => {
  async function watchComputer() {
    const table = sitDown();
    table.play({ type: 'word', word: 'clock' });
    await table.answer(state(1), state(2), state(3));
    return table;
  }

  test("the caller's move shows at once, and the computer's follow one by one", async () => {
    const table = await watchComputer();
    expect(table.getState()).toMatchObject({ game: state(1), catchingUp: true });
    await wait(499);
    expect(table.shown()).toBe(1);
    await wait(1);
    expect(table.shown()).toBe(2);
    await wait(500);
    expect(table.getState()).toMatchObject({ game: state(3), catchingUp: false });
  });

  test('the next step can be had without its pause', async () => {
    const table = await watchComputer();
    table.next();
    expect(table.getState()).toMatchObject({ game: state(2), catchingUp: true });
  });

  test('skipping goes to the last step', async () => {
    const table = await watchComputer();
    table.skip();
    expect(table.getState()).toMatchObject({ game: state(3), catchingUp: false });
  });

  test('news with the same version takes the place of what is shown, an answer does not', async () => {
    const table = sitDown();
    table.play(guess('a'));
    table.receive({ ...state(1), suggestions: [] });
    table.receive({ ...state(1), suggestions: ['z'] });
    await table.answer({ ...state(1), suggestions: [] });
    expect(table.getState().game.suggestions).toEqual(['z']);
  });

  test('news neither jumps the queue nor turns the game back', async () => {
    const table = await watchComputer();
    table.receive(state(3));
    table.receive(state(4));
    expect(table.shown()).toBe(1);
    await wait(1500);
    table.receive(state(2));
    expect(table.shown()).toBe(4);
  });
});
