import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { createEngine } from '../engine/engine';
import { ada, ben, cy } from '../events/testing/contract';
import { table } from '../games/reverse-hangman/testing/table';
import { openStore } from '../store/open';
import { thinkingWorld } from '../thinking/testing/world';
import { keepLogbooks } from './logbook';
import { startProgress } from './progress';

let folder, store, world, engine, progress, logbooks, time, history, handedOn;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  [store, time, handedOn] = [await openStore(folder, null), 0, []];
  world = thinkingWorld({ store: store.games });
  engine = createEngine(world);
  logbooks = keepLogbooks(store.documents, () => time);
  progress = startProgress({
    ...world,
    ...engine.lookups,
    store,
    now: () => time,
    finishedGame: async () => history(),
    noteMistakes: async (playerId, { views }) => void handedOn.push({ playerId, views }),
  });
});
afterEach(async () => {
  await Promise.all(progress.jobs.map((job) => job.stop()));
  await store.close();
  rmSync(folder, { recursive: true });
});

const letters = 'zbcdefgijmnoprstuwa';

async function blunder(...teams) {
  const seats = teams.map((players) => ({ players, computer: null }));
  const [[wordmaster], [guesser]] = teams;
  const opponent = wordmaster === guesser ? 'local' : 'online';
  const { id } = await engine.start({ kind: 'reverse-hangman', opponent, settings: {}, seats });
  await engine.move(id, wordmaster, { type: 'word', word: 'hazy' });
  for (const letter of letters) await engine.move(id, guesser, { type: 'guess', letter });
  await engine.move(id, wordmaster, { type: 'resign', seat: 0 });
  return id;
}

const entry = (gameId, at, marks = null) => ({ gameId, seat: 1, at, listed: false, marks });
const idsOf = async ({ id }) => (await progress.dataOf(id)).map(({ gameId }) => gameId);
const reviewsMade = () => world.thoughts.filter(({ lane }) => lane === 'review').length;
const caughtUp = ({ id }) => eventually(async () => expect(await progress.catchUp(id)).toBe(0));

test('a game is reviewed only when asked for, and then once', async () => {
  const gameId = await blunder([ada], [ben]);
  await eventually(async () => expect(await idsOf(ben)).toEqual([gameId]));
  await progress.of(ben.id, cy.id);
  expect(reviewsMade()).toBe(0);

  await Promise.all([caughtUp(ben), caughtUp(ben)]);
  await logbooks.add(ben.id, [entry(gameId, 0)]);
  expect(await progress.of(ben.id, ben.id)).toMatchObject({ games: [{ gameId }], waiting: 0 });
  expect(reviewsMade()).toBe(1);
  expect(handedOn).toMatchObject([{ playerId: ben.id }]);
  expect(handedOn[0].views.map(({ guessed }) => guessed.join(''))).toContain(letters.slice(0, -1));
  expect(JSON.stringify(handedOn)).not.toMatch('hazy');
});

test("a team's guesses, and those on one device, are nobody's", async () => {
  await blunder([ben], [ben]);
  const gameId = await blunder([ada], [ben, cy]);
  await eventually(async () => expect(await idsOf(ada)).toEqual([gameId]));
  expect([await idsOf(ben), await idsOf(cy)]).toEqual([[], []]);
});

test('an old game waits while history is down, and is struck out if it is gone', async () => {
  const refusal = (code) => () => Promise.reject(new ProblemError(code, 'No.'));
  await logbooks.add(ben.id, [entry('old', 0)]);
  history = refusal('service-unavailable');
  expect(await progress.catchUp(ben.id)).toBe(1);

  const view = table().choose('hazy').guess(letters).resign(0).view();
  history = () => ({ kind: 'reverse-hangman', settings: { dictionary: 'en' }, view });
  await caughtUp(ben);
  await logbooks.add(ben.id, [entry('gone', 1)]);
  history = refusal('not-found');
  await caughtUp(ben);
  expect(await idsOf(ben)).toEqual(['old']);
});

test('the latest games are kept, and waiting ones push out no reviewed one', async () => {
  const many = (name, from, marks) =>
    Array.from({ length: limits.coachedGames + 1 }, (_, n) => entry(name + n, from + n, marks));
  await logbooks.add(ben.id, many('reviewed', 0, { accuracy: 50, mistakes: [] }));
  await logbooks.add(ben.id, many('waiting', 1000));
  const ids = await idsOf(ben);
  expect([ids.length, ids[0], ids.at(-1)]).toEqual([100, 'waiting50', 'reviewed1']);
});

test('a logbook outlives a new name, but neither its account nor an idle year', async () => {
  for (const { id } of [ada, ben]) await logbooks.add(id, [entry('one', 0)]);
  await progress.onChange({ playerId: ada.id, becomes: null });
  await progress.onChange({ playerId: ben.id, becomes: { ...ben, name: 'Benjamin' } });
  await logbooks.dropIdle();
  expect([await idsOf(ada), await idsOf(ben)]).toEqual([[], ['one']]);
  time += limits.coachedIdleDays * dayMs;
  await logbooks.dropIdle();
  expect(await idsOf(ben)).toEqual([]);
});
