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
  await notices.send('ben', { id: 'other', type: 'rating' });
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

test('of many ratings that are sent at once, the newest 20 are kept', async () => {
  const ids = [...Array(25).keys()].map(String);
  await Promise.all(ids.map((id) => send(id)));
  expect(await idsOf('ada')).toEqual(ids.slice(5).reverse());
});

test('the notice of a live game lasts an hour, and in the end nothing is left in the store', async () => {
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
  const renew = () => notices.send('ada', { id: 'played', type: 'challenge-played' }, String(time));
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
    await notices.send(playerId, { id, type: 'rating' });
    time += minute;
  }
  await notices.onChange({ playerId: 'ada', becomes: { id: 'account', name: 'Ada' } });
  expect([await idsOf('ada'), await idsOf('account')]).toEqual([[], ['last', 'both', 'first']]);
  time += 56 * minute;
  expect(await idsOf('account')).toEqual(['last', 'both']);
});

const ben = { id: 'ben', name: 'Ben', guest: false };
const sendTurn = (occasion, gameId = 'game') =>
  notices.send('ada', { id: `turn-${gameId}`, type: 'your-turn', gameId, from: ben }, occasion);
const unread = async () => (await notices.of('ada')).filter(({ read }) => !read).length;

describe.each([
  ['read', () => notices.markRead('ada', { ids: ['turn-game'] })],
  ['dismissed', () => notices.dismiss('ada', 'turn-game')],
])('a notice that has been %s', (_how, seeTo) => {
  beforeEach(() => sendTurn('first').then(seeTo));

  test.each([
    ['is not brought back by a repeat', () => sendTurn('first'), 0],
    ['comes again for another occasion', () => sendTurn('second'), 1],
    [
      'comes again after a withdrawal',
      () => notices.withdraw('ada', 'turn-game').then(() => sendTurn('first')),
      1,
    ],
    ['comes again as another type', () => send('turn-game'), 1],
  ])('%s', async (_what, act, expected) => {
    await act();
    expect(await unread()).toBe(expected);
  });
});

test('a mark leaves unread what came after its player looked', async () => {
  await sendTurn('first');
  const [{ id, at }] = await notices.of('ada');
  time += minute;
  await sendTurn('second');
  await notices.markRead('ada', { ids: [id], until: at });
  expect(await unread()).toBe(1);
});

test('50 turns outlast a flood of invitations and requests, and the longest clock', async () => {
  for (let nth = 0; nth < 50; nth++) await sendTurn('first', String(nth));
  for (const type of ['invited', 'friend-request'])
    for (let nth = 0; nth < 60; nth++)
      await notices.send('ada', { id: `${type}-${nth}`, type, days: 1, from: ben });
  expect(await idsOf('ada')).toHaveLength(150);
  time += 15 * 24 * 60 * minute;
  expect((await idsOf('ada')).filter((id) => id.startsWith('turn-'))).toHaveLength(50);
});

test("a sender's name follows a rename, and goes with their account", async () => {
  await sendTurn('first');
  await notices.send('ada', { id: 'friend-ben', type: 'friend-request', from: ben });
  const names = async () => (await notices.of('ada')).map(({ from }) => from.name);
  await notices.onChange({ playerId: 'ben', becomes: { ...ben, name: 'Benno' } });
  expect(await names()).toEqual(['Benno', 'Benno']);
  await notices.onChange({ playerId: 'ben', becomes: null });
  expect(await names()).toEqual(['Anonymous']);
});

test('a player is online while they watch, but not through a token that only reads', async () => {
  const watchAs = (id) => notices.feed('', { id, player: { id: 'ada' }, send: () => undefined });
  await watchAs('a reader');
  const stop = await watchAs('ada');
  expect(await notices.isOnline('ada')).toBe(true);
  await stop();
  expect(await notices.isOnline('ada')).toBe(false);
});
