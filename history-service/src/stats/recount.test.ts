import { bearer, eventually } from '@reverse-hangman/shared/node/testing/kit';
import fc from 'fast-check';
import { openDatabase } from '../database/open';
import { rebuildStatistics } from '../service';
import { migrations } from '../testing/database';
import { startHistory } from '../testing/history';
import { boardSeason, people, recount, season, timeArbitrary } from '../testing/season';

const records = [...season(4, 400), ...boardSeason(4, 200)];
const world = { today: '2026-03-02', erased: [] };

let history, database;
beforeAll(async () => {
  history = await startHistory(undefined, { now: () => Date.parse(`${world.today}T01:00Z`) });
  database = await openDatabase(history.settings, migrations);
});
afterAll(() => Promise.all([history.close(), database.$disconnect()]));

const maybe = (arbitrary, freq = 3) => fc.option(arbitrary, { nil: undefined, freq });
const seldom = (arbitrary) =>
  fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: 4 });
const bound = maybe(
  fc.oneof(
    timeArbitrary,
    timeArbitrary,
    timeArbitrary.map((time) => time.slice(0, 10)),
  ),
  4,
);
const questionArbitrary = fc
  .record({
    kind: fc.constantFrom('reverse-hangman', 'reverse-hangman', 'odds-and-evens'),
    dictionary: maybe(fc.constantFrom('en', 'en-medical'), 2),
    player: maybe(fc.constantFrom(...people), 2),
    opponent: seldom(fc.constantFrom('computer', 'online', 'local', 'ben', 'cat')),
    level: seldom(fc.constantFrom('easy', 'expert')),
    ranked: seldom(fc.constantFrom('true', 'false')),
    from: bound,
    to: bound,
    caller: maybe(fc.constantFrom('ben', 'cat', 'the player', 'the player')),
  })
  .filter(({ from, to }) => !from || !to || from <= to)
  .filter(({ player, opponent }) => player || !people.includes(opponent));

async function allPages(path, caller) {
  const items = [];
  for (let cursor = ''; cursor !== null;) {
    const limit = { '/history': 100, '/stats/words': 30 }[path.split('?')[0]] ?? 4;
    const paging = path.startsWith('/stats/record') ? '' : `&limit=${limit}${cursor}`;
    const { body } = await history.get(path + paging, caller);
    if (!body.items) return body;
    items.push(...body.items);
    cursor = body.next && `&cursor=${body.next}`;
  }
  return path.startsWith('/history')
    ? items.map(({ finishedAt, id }) => `${finishedAt} ${id}`)
    : items;
}

async function expectTheRecount(seed, numRuns) {
  const questions = fc.sample(questionArbitrary, { seed, numRuns, unbiased: true });
  const always = [{}, { player: 'ada' }, { player: 'ada-2', caller: 'ada-2' }].flatMap((who) => [
    who,
    { ...who, kind: 'hashi' },
  ]);
  const modes = ['opponent=computer', 'level=easy', 'ranked=true', 'opponent=online&ranked=false']
    .flatMap((mode) => [mode, `${mode}&dictionary=en&from=2026-01-20T12:00:00.000Z`])
    .concat('player=ben&opponent=cat&caller=ben', 'player=ben&opponent=cat&caller=cat')
    .map((query) => Object.fromEntries(new URLSearchParams(query)));
  const onBoards = questions
    .slice(0, numRuns / 2)
    .map((question) => ({ ...question, kind: 'hashi', dictionary: undefined }));
  for (const { caller: who, ...filters } of [
    ...always,
    ...(seed % 2 ? modes : []),
    ...questions,
    ...onBoards,
  ]) {
    filters.kind ??= 'reverse-hangman';
    const asker = who === 'the player' ? filters.player : who;
    const caller = world.erased.includes(asker) ? undefined : asker;
    const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
    for (const [route, answer] of Object.entries(recount(records, filters, { ...world, caller }))) {
      if ((filters.kind === 'hashi' ? /words|letters/ : /times/).test(route)) continue;
      const own = route.startsWith('/history')
        ? String(query).replace(/dictionary=[^&]*&?/, '')
        : query;
      const path = `${route}${own}`;
      expect({ path, caller, answer: await allPages(path, caller) }).toEqual({
        path,
        caller,
        answer,
      });
    }
  }
}

// Each test takes up where the one before it stopped.
test('games delivered twice, out of order and side by side give the figures of a recount', async () => {
  const again = records.toReversed();
  const batches = (games, size) =>
    Array.from({ length: games.length / size }, (_, at) => games.slice(at * size, (at + 1) * size));
  const stored = await Promise.all(
    [batches(records, 20), batches(again, 50), batches([records[7], records[7]], 2)].map(
      async (calls) => {
        let count = 0;
        for (const batch of calls) count += (await history.deliver(batch)).body.stored;
        return count;
      },
    ),
  );
  expect(stored[0] + stored[1] + stored[2]).toBe(records.length);
  await expectTheRecount(1, 20);
});

test('so does a rebuild beside the running server, from totals that were spoilt', async () => {
  await database.wordTotal.deleteMany({ where: { count: 1 } });
  await database.dayTotal.updateMany({ data: { players: 99 } });
  await database.playTotal.updateMany({ data: { count: 99, least: 1 } });

  expect(await rebuildStatistics(history.settings, () => undefined, migrations)).toEqual({
    games: records.length,
    held: records.filter(({ summary }) => summary.daily >= world.today).length,
  });
  await expectTheRecount(2, 8);
});

test('so does an erasure, which leaves nothing under the id', async () => {
  const password = 'correct horse';
  const guest = await history.tokens.forPlayer({ id: 'ada', name: 'Ada', guest: true });
  const { body } = await history.http
    .post('/api/v1/accounts')
    .set(bearer(guest))
    .send({ name: 'Ada', password });
  await history.http
    .delete('/api/v1/accounts/me')
    .set(bearer(body.token))
    .send({ password })
    .expect(204);
  world.erased.push('ada');

  await expectTheRecount(3, 8);
  const tables = ['game', 'seat', 'round', 'guest'].map((table) => database[table].findMany());
  const values = (await Promise.all(tables)).flat().flatMap(Object.values);
  expect(values.filter((value) => String(value).match(/(^|")ada( 🙂)?("|$)/i))).toEqual([]);
});

test('so do the daily challenges once their days have ended, and a rebuild after all that', async () => {
  // A day at a time, since the server doubts a clock that jumps.
  for (world.today of ['2026-03-03', '2026-03-04']) {
    const due = { heldUntil: { lte: new Date(`${world.today}T01:00Z`) } };
    await eventually(async () => expect(await database.game.count({ where: due })).toBe(0));
  }
  await expectTheRecount(4, 8);
  await rebuildStatistics(history.settings, () => undefined, migrations);
  await expectTheRecount(5, 4);
});
