// What puzzles do on any store, with two replicas and a clock that stands still until it is moved.
import { randomUUID } from 'node:crypto';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { ok } from '@reverse-hangman/shared/result';
import { seededRandom } from '../../games/random';
import { thinkingWorld } from '../../thinking/testing/world';
import { keepSolvers } from '../keeper';
import { startPuzzles } from '../puzzles';
import { openShelves } from '../shelves';

const kind = 'ghost';
const [right, wrong] = ['a', 'b'].map((letter) => ({ type: 'letter', letter }));

const madeUp = (fragment, difficulty) => ({
  key: fragment,
  theme: 'winning-letter',
  view: { language: 'en', fragment },
  best: [right],
  words: ['hidden'],
  why: { moves: [] },
  difficulty,
});

/** Italian has 30 puzzles, and Dutch has only one rating. */
const finder = {
  async find({ dictionary: { id } }, seed) {
    const number = id === 'it' ? seed % 30 : seed;
    return ok(madeUp(`${id}-${number}`, id === 'nl' ? 1500 : 700 + (number % 1600)));
  },
  prove: async (_source, { fragment }) => (fragment === 'unfair' ? null : madeUp(fragment, 1200)),
};

const words = {
  dictionary: async (id) => ({
    id,
    language: id.startsWith('list-') ? 'en' : id,
    origin: id.startsWith('list-') ? 'upload' : 'bundled',
  }),
  listOnly: { check: async (word) => ({ word: word.toUpperCase() }) },
};

export function puzzlesContract(open) {
  let store, kit, time, here, there, ada;
  const now = () => time;
  const person = (guest = true) => ({ id: randomUUID(), name: 'Ada', guest });

  async function replica(seed) {
    const { derive } = thinkingWorld();
    const parts = { store, finder, words, derive, now, random: seededRandom(seed) };
    const puzzles = startPuzzles({ ...parts, catchUp: async () => 0 }, kit);
    return { ...puzzles, ...(await host({ routes: puzzles.routes, checks: {} }, kit)) };
  }

  beforeAll(async () => {
    [store, kit, time] = [await open(), testKit(), Date.now()];
    [here, there] = [await replica(1), await replica(2)];
  });
  beforeEach(() => (ada = person()));
  afterAll(async () => {
    for (const one of [here, there]) await Promise.all([one.job.stop(), one.close()]);
    await store.close();
  });

  async function call(player, line, body, at = here) {
    const [method, path] = line.split(' ');
    const token = await kit.tokens.forPlayer(player);
    const request = at.http[method.toLowerCase()](`/api/v1/puzzles${path}`).set(bearer(token));
    return (await request.send(body)).body;
  }
  const next = (player, dictionary, at) => call(player, 'POST /next', { kind, dictionary }, at);
  const answer = (player, { id }, move, at) => call(player, `POST /${id}/answer`, move, at);
  const standing = (player) => call(player, `GET /solvers/${player.id}`, undefined, there);
  const rush = (player, at) => call(player, 'POST /rush', { kind }, at);
  const mistakes = (player) => call(player, 'GET /mistakes');
  const note = (player, dictionary, ...fragments) =>
    here.noteMistakes(player, {
      kind,
      dictionary,
      views: fragments.map((fragment) => ({ fragment })),
    });

  async function play(player, count, moveAt, dictionary) {
    const puzzles = [];
    for (let nth = 0; nth < count; nth++) {
      const at = nth % 2 ? here : there;
      puzzles.push(await next(player, dictionary, at));
      await answer(player, puzzles[nth], moveAt(nth), at);
    }
    return puzzles;
  }
  const byTurns = (nth) => (nth % 2 ? wrong : right);

  async function ratingOf({ id }) {
    await Promise.all([here.settled(), there.settled()]);
    return (await openShelves(store.documents).puzzle(id)).glicko.rating;
  }

  test('a puzzle stays open on both replicas, and its answer comes only with the verdict', async () => {
    const [puzzle, again] = await Promise.all([next(ada), next(ada, 'en', there)]);
    expect(again).toEqual(puzzle);
    expect(JSON.stringify(puzzle)).not.toMatch(/hidden|"best"|"why"|"key"/i);
    await next(ada, 'de');
    expect((await next(ada)).id).toBe(puzzle.id);

    expect(await answer(person(), puzzle, right)).toMatchObject({ code: 'not-found' });
    const verdict = await answer(ada, puzzle, { ...right, letter: 'A' });
    expect(verdict).toMatchObject({
      correct: true,
      best: [right],
      words: ['HIDDEN'],
      before: 1500,
    });
    expect(verdict.rating).toBeGreaterThan(1500);
    expect((await next(ada)).id).not.toBe(puzzle.id);
  });

  test('of answers that race, one counts, and all get its verdict', async () => {
    const puzzle = await next(ada);
    const [first, ...others] = await Promise.all(
      [here, there].flatMap((at) => [wrong, right].map((move) => answer(ada, puzzle, move, at))),
    );
    expect(others).toEqual([first, first, first]);
    expect(await standing(ada)).toMatchObject({ answered: 1, rating: first.rating });
    await play(ada, 3, byTurns);
    expect(await answer(ada, puzzle, right)).toEqual(first);
    expect(await standing(ada)).toMatchObject({ answered: 4 });
  });

  test.each([
    [{ type: 'letter', letter: '7' }, 'not-a-letter'],
    [{ type: 'letter' }, 'invalid-request'],
    [{ type: 'resign' }, 'invalid-request'],
  ])('%j is refused, and is no answer', async (move, code) => {
    const puzzle = await next(ada);
    expect(await answer(ada, puzzle, move)).toMatchObject({ code });
    expect(await answer(ada, puzzle, right)).toMatchObject({ correct: true, before: 1500 });
  });

  test('none repeats in 520, and they follow the rating', async () => {
    const puzzles = await play(ada, 520, (nth) => (nth === 0 ? right : byTurns(nth)));
    expect(new Set(puzzles.map(({ view }) => view.fragment)).size).toBe(520);
    const gaps = puzzles.map(({ rating, solver }) => Math.abs(rating - solver.rating));
    expect(gaps.sort((a, b) => a - b)[260]).toBeLessThan(150);
  }, 120_000);

  test('a language that has run out says so, as does an own list', async () => {
    const puzzles = await play(ada, 30, byTurns, 'it');
    expect(new Set(puzzles.map(({ id }) => id)).size).toBe(30);
    for (const dictionary of ['it', 'list-1', 'ka'])
      expect(await next(ada, dictionary)).toMatchObject({ code: 'no-puzzles' });
  });

  test('a shelf takes no more than its limit', async () => {
    const shelves = openShelves(store.documents);
    const many = Array.from({ length: limits.puzzlesInStock + 5 }, (_one, nth) => ({
      id: String(nth),
      glicko: { rating: 1500 },
    }));
    await shelves.shelve({ kind, dictionary: 'fr' }, many, many.length);
    const { labels } = await shelves.shelf({ kind, dictionary: 'fr' });
    expect(labels).toHaveLength(limits.puzzlesInStock);
  });

  test("fresh guests leave a puzzle's rating alone, and a settled player moves it once", async () => {
    for (let nth = 0; nth < 5; nth++)
      for (const puzzle of await play(person(), 3, () => wrong, 'nl'))
        expect(await ratingOf(puzzle)).toBe(1500);

    await play(ada, 20, byTurns);
    const puzzle = await next(ada, 'nl');
    expect(puzzle.solver.provisional).toBe(false);
    await answer(ada, puzzle, wrong);
    const rating = await ratingOf(puzzle);
    expect(rating).toBeGreaterThan(1500);
    await answer(ada, puzzle, wrong, there);
    expect(await ratingOf(puzzle)).toBe(rating);
  });

  test('a rush grows harder, is unrated, and ends with the third wrong answer', async () => {
    let [state, again] = await Promise.all([rush(ada), rush(ada, there)]);
    expect(again).toEqual(state);
    const dealt = [];
    for (const move of [...Array(12).fill(right), wrong, wrong, wrong]) {
      expect(state.status).toBe('playing');
      dealt.push(state.puzzle);
      time += 1000;
      await answer(ada, state.puzzle, move);
      state = (await answer(ada, state.puzzle, right, there)).rush;
    }
    expect(dealt[14].rating - dealt[0].rating).toBeGreaterThan(400);
    expect(state).toMatchObject({
      status: 'over',
      score: 12,
      best: 12,
      record: true,
      puzzle: null,
    });
    expect(state.missed).toMatchObject(dealt.slice(12).map(({ id }) => ({ id, move: wrong })));
    expect(await standing(ada)).toMatchObject({ rating: 1500, answered: 0, bestRush: 12 });

    again = await rush(ada);
    expect(again).toMatchObject({ status: 'playing', score: 0, best: 12, record: false });
    expect(await call(ada, 'DELETE /rush')).toMatchObject({ status: 'over', best: 12 });
  });

  test("a rush's clock is the server's", async () => {
    const { puzzle } = await rush(ada);
    time += 179_999;
    const state = (await answer(ada, puzzle, right)).rush;
    expect(await call(ada, 'GET /rush', undefined, there)).toEqual({ ...state, msLeft: 1 });
    time += 1;
    expect(await answer(ada, state.puzzle, right)).toMatchObject({ code: 'turn-over' });
    expect(await call(ada, 'GET /rush')).toMatchObject({ status: 'over', score: 1, best: 1 });
  });

  test('a mistake is private and unrated, and comes back until it is solved', async () => {
    await note(ada, 'en', 'one', 'unfair', 'two', 'one');
    await note(ada, 'list-1', 'three');
    const { left, puzzle } = await mistakes(ada);
    expect(left).toBe(2);
    expect(await answer(person(), puzzle, right)).toMatchObject({ code: 'not-found' });

    const verdict = await answer(ada, puzzle, wrong);
    expect(verdict).toMatchObject({ correct: false, rating: 1500, words: ['HIDDEN'] });
    expect(await answer(ada, puzzle, right)).toEqual(verdict);
    for (const fragment of ['two', 'one']) {
      const retry = (await mistakes(ada)).puzzle;
      expect(retry.view.fragment).toBe(fragment);
      expect(await answer(ada, retry, right)).toMatchObject({ correct: true, rating: 1500 });
    }
    await note(ada, 'en', 'one', 'two');
    expect(await mistakes(ada)).toEqual({ left: 0, reviewing: false, puzzle: null });
  });

  test("an account takes over a guest's puzzles once, and its deletion leaves none", async () => {
    const account = person(false);
    await play(account, 1, () => wrong);
    await play(ada, 3, () => right);
    await answer(ada, (await rush(ada)).puzzle, right);
    await note(ada, 'en', 'one');
    const guests = await standing(ada);

    const change = { playerId: ada.id, becomes: account };
    await Promise.all([here.onChange(change), there.onChange(change)]);
    expect(await standing(account)).toEqual({ ...guests, answered: 4 });
    expect(await mistakes(account)).toMatchObject({ left: 1 });
    expect(await here.dataOf(ada.id)).toEqual([]);

    await here.onChange({ playerId: account.id, becomes: null });
    expect(await here.dataOf(account.id)).toEqual([]);
  });

  test('an idle guest is forgotten, unless they have signed up', async () => {
    const [ben, cy] = [person(), person()];
    for (const player of [ada, ben, cy]) await play(player, 1, () => right);
    await here.onChange({ playerId: ben.id, becomes: { ...ben, guest: false } });
    await next(ben);
    time += dayMs;
    await next(cy);
    time += (limits.solverIdleDays - 1) * dayMs;
    await keepSolvers(store.documents, now).dropIdleGuests();
    const standings = await Promise.all([ada, ben, cy].map(standing));
    expect(standings.map(({ answered }) => answered)).toEqual([0, 1, 1]);
  });
}
