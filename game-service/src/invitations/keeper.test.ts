import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { createEngine } from '../engine/engine';
import { collectionIn } from '../store/collections';
import { openEmbeddedStore } from '../store/embedded/store';
import { storedFormat } from '../store/store';
import { thinkingWorld } from '../thinking/testing/world';
import { invitationsSchema } from './invitation';
import { createKeeper } from './keeper';

const [ada, ben] = ['ada', 'ben'].map((id) => ({ id, name: id, guest: true }));
const acceptance = { status: 'accepted', by: ben, gameId: 'game' };
const accepted = (invitation) => ({ ...invitation, stage: acceptance });

let folder, store, time, parts, inboxes;
beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  store = openEmbeddedStore(join(folder, 'games.sqlite'));
  time = Date.UTC(2026, 0);
  inboxes = new Set();
  const now = () => time;
  parts = {
    invitations: collectionIn(store.documents, invitationsSchema),
    games: store.games,
    engine: createEngine(thinkingWorld({ store: store.games, now })),
    notices: {
      send: async (to, { id }) => void inboxes.add(`${to} ${id}`),
      withdraw: async (to, id) => void inboxes.delete(`${to} ${id}`),
    },
    now,
  };
  await createKeeper(parts).open({
    format: storedFormat,
    id: 'one',
    kind: 'reverse-hangman',
    settings: {},
    days: 3,
    rated: false,
    from: ada,
    to: ben,
    word: 'clock',
    stage: { status: 'open' },
    expiresAt: time + 60_000,
  });
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

/** A replica whose engine fails in this way at that call. */
const failingAt = (call, fail) =>
  createKeeper({ ...parts, engine: { ...parts.engine, [call]: fail } });

async function tendAfter(ms) {
  time += ms;
  await createKeeper(parts).tend();
}

test.each(['start', 'play'])('another replica finishes for one that died at %s', async (call) => {
  await new Promise((died) => {
    void failingAt(call, () => new Promise(() => died())).change('one', accepted);
  });
  // By now it would have expired, had nobody accepted it.
  await tendAfter(70_000);
  expect(await store.games.load('game')).toMatchObject({ version: 1 });
  expect([...inboxes]).toEqual(['ada accepted-one']);
  expect(await parts.invitations.load('one')).toMatchObject({ word: null });
});

test('the first word is played once the dictionary is back', async () => {
  const down = () => Promise.reject(new ProblemError('service-unavailable', 'Down.'));
  await failingAt('play', down).change('one', accepted);
  expect(await store.games.load('game')).toMatchObject({ version: 0 });
  await tendAfter(10_000);
  expect(await store.games.load('game')).toMatchObject({ version: 1 });
});

test('an invitation whose game is refused is open again, with its word', async () => {
  const busy = () => Promise.reject(new ProblemError('already-playing', 'Busy.'));
  await expect(failingAt('start', busy).change('one', accepted)).rejects.toThrow('Busy.');
  expect(await createKeeper(parts).load('one')).toMatchObject({
    stage: { status: 'open' },
    word: 'clock',
  });
  expect([...inboxes]).toEqual(['ben invited-one']);
});

test('an invitation expires with its notice', async () => {
  await tendAfter(59_999);
  expect(inboxes.size).toBe(1);
  await tendAfter(1);
  expect([inboxes.size, await parts.invitations.count()]).toEqual([0, 0]);
});
