import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { localHub } from '../live/hub';
import { openStore } from '../store/open';
import { startNotices } from './notices';

const minute = 60_000;
let folder, store, time, notices;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  [store, time] = [await openStore(folder, null), 0];
  notices = startNotices(store.documents, localHub, () => time, testKit().logger);
});
afterEach(async () => {
  await notices.expiring.stop();
  await store.close();
  rmSync(folder, { recursive: true });
});

const send = (id, more) => notices.send('ada', { id, type: 'rating', ...more });
const idsOf = async (playerId) => (await notices.of(playerId)).map(({ id }) => id);

test('a watcher gets what came before, and then each change, but nothing of another player', async () => {
  await send('first');
  const lists = [];
  const watcher = {
    player: { id: 'ada' },
    send: ({ items }) => lists.push(items.map(({ id }) => id)),
  };
  await notices.feed('', watcher);
  await notices.send('ben', { id: 'other' });
  await notices.withdraw('ben', 'first');
  await send('second');
  await notices.withdraw('ada', 'first');
  await eventually(() => expect(lists).toEqual([['first'], ['second', 'first'], ['second']]));
});

test('nobody watches without a token', () =>
  expect(async () => notices.feed('', { player: null })).rejects.toMatchObject({
    code: 'unauthenticated',
  }));

test('a notice that is sent again is there once, with its first time', async () => {
  await send('one', { rating: 1 });
  time += minute;
  await send('one', { rating: 2 });
  expect(await notices.of('ada')).toMatchObject([{ rating: 2, at: '1970-01-01T00:00:00.000Z' }]);
});

test('of many that are sent at once, the newest 20 are kept', async () => {
  const ids = [...Array(25).keys()].map(String);
  await Promise.all(ids.map((id) => send(id)));
  expect(await idsOf('ada')).toEqual(ids.slice(5).reverse());
});

test('a notice lasts an hour, and in the end nothing is left in the store', async () => {
  await send('old');
  time += 30 * minute;
  await send('new');
  time += 30 * minute;
  expect(await idsOf('ada')).toEqual(['new']);
  await eventually(async () => {
    time += 60 * minute;
    notices.expiring.wake();
    expect(await store.isEmpty()).toBe(true);
  });
});

test("a challenge's notice lasts 30 days from when it was last renewed", async () => {
  const day = 24 * 60 * minute;
  const renew = () => notices.renew('ada', { id: 'played', type: 'challenge-played' });
  await renew();
  time += 29 * day;
  await send('other');
  await renew();
  expect(await idsOf('ada')).toEqual(['played', 'other']);
  time += 29 * day;
  expect(await idsOf('ada')).toEqual(['played']);
  time += day;
  expect(await idsOf('ada')).toEqual([]);
});

test('notices outlast a new name, but not a deletion', async () => {
  await send('one');
  await notices.onChange({ playerId: 'ada', becomes: { id: 'ada', name: 'Eve' } });
  expect(await idsOf('ada')).toEqual(['one']);
  await notices.onChange({ playerId: 'ada', becomes: null });
  expect(await idsOf('ada')).toEqual([]);
});

test("an account takes over its guest's notices, each once and with its time", async () => {
  for (const [playerId, id] of [
    ['ada', 'first'],
    ['account', 'both'],
    ['ada', 'both'],
    ['ada', 'last'],
  ]) {
    await notices.send(playerId, { id });
    time += minute;
  }
  await notices.onChange({ playerId: 'ada', becomes: { id: 'account', name: 'Ada' } });
  expect([await idsOf('ada'), await idsOf('account')]).toEqual([[], ['last', 'both', 'first']]);
  time += 56 * minute;
  expect(await idsOf('account')).toEqual(['last', 'both']);
});
