import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../engine/engine';
import { openStore } from '../store/open';
import { thinkingWorld } from '../thinking/testing/world';
import { startPublicGames } from './public-games';

let folder, store, engine, publicGames, time;
beforeEach(async () => {
  time = Date.now();
  folder = mkdtempSync(join(tmpdir(), 'watch-'));
  store = await openStore(folder, null);
  const world = thinkingWorld({ store: store.games, now: () => time });
  engine = createEngine(world);
  publicGames = startPublicGames({ ...world, store });
});
afterEach(async () => {
  await Promise.all(publicGames.jobs.map((job) => job.stop()));
  await store.close();
  rmSync(folder, { recursive: true });
});

const person = (id) => ({ id, name: id, guest: false });
const kept = (count) =>
  eventually(async () => expect(await store.documents('publicgame').count()).toBe(count));
const start = (id, terms) =>
  engine.start({
    id,
    kind: 'reverse-hangman',
    opponent: 'online',
    settings: {},
    listed: true,
    seats: [1, 2].map((nth) => ({ players: [person(`${id}-${nth}`)], computer: null })),
    ...terms,
  });

async function pages(limit, cursor) {
  const { items, next } = await publicGames.list({ limit, cursor });
  return [items.map(({ id }) => id), ...(next ? await pages(limit, next) : [])];
}

test('live games come before slow ones, across pages, and no private one is among them', async () => {
  await start('private', { listed: false });
  for (const [nth, id] of ['a', 'b', 'c', 'd', 'e'].entries()) {
    await start(id, { days: nth % 2 === 1 ? 3 : undefined });
    await kept(nth + 1);
  }
  expect(await pages(2)).toEqual([['e', 'c'], ['a', 'd'], ['b']]);
  expect(await pages(3)).toEqual([
    ['e', 'c', 'a'],
    ['d', 'b'],
  ]);
  expect(await pages(5)).toEqual([['e', 'c', 'a', 'd', 'b']]);
});

test('a game shows its names as they are now, and goes when it ends', async () => {
  await start('a');
  await kept(1);
  const renamed = { ...person('a-1'), name: 'Ada' };
  await engine.onChange({ playerId: 'a-1', becomes: renamed });
  expect((await publicGames.list({ limit: 5 })).items[0].seats[0].players).toEqual([renamed]);

  await engine.move('a', renamed, { type: 'resign' });
  expect(await pages(5)).toEqual([[]]);
  await kept(0);
});

test('a game that has expired leaves nothing behind', async () => {
  await start('a');
  await kept(1);
  time += 32 * dayMs;
  await store.games.expire(time);
  expect(await pages(5)).toEqual([[]]);
  publicGames.jobs[1].wake();
  await kept(0);
});
