import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { countersInMemory } from '@reverse-hangman/shared/node/counters';
import { createReferee } from '../engine/referee';
import { seededRandom } from '../games/random';
import { createChannel } from '../live/channel';
import { createPresence } from '../live/presence';
import { openEmbeddedStore } from '../store/embedded/store';
import { roomFeed } from './feeds';
import { createRoomKeeper } from './keeper';
import { createLobby } from './lobby';

const [ada, ben, cat] = ['ada', 'ben', 'cat'].map((id) => ({ id, name: id, guest: true }));
let folder, store, here, there, code;

function replicaOn(rooms) {
  const parts = {
    events: createChannel(),
    presence: createPresence(),
    counters: countersInMemory(),
    random: seededRandom(1),
    now: Date.now,
  };
  const keeper = createRoomKeeper({
    ...parts,
    store: { games: store.games, rooms },
    awakeSince: async () => 0,
    onListChanged: () => undefined,
  });
  const referee = createReferee({ ...parts, store: store.games, words: {} });
  return {
    ...parts,
    ...createLobby({ ...parts, store: store.games, keeper, referee }),
    keeper,
    rooms,
  };
}

/** Has something happen just before the first replica next stores a room. */
function beforeNextSave(happen) {
  here.rooms.save = async (room) => {
    here.rooms.save = store.rooms.save;
    await happen();
    return store.rooms.save(room);
  };
}

const seatsIn = ({ members }) =>
  Object.fromEntries(members.map(({ player, seat }) => [player.id, seat]));

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
  store = openEmbeddedStore(join(folder, 'games.sqlite'));
  [here, there] = [replicaOn({ ...store.rooms }), replicaOn(store.rooms)];
  ({ code } = await here.create(ada, {
    kind: 'rock-paper-scissors',
    settings: {},
    visibility: 'private',
  }));
  await there.join(code, ben);
});
afterEach(async () => {
  await store.close();
  rmSync(folder, { recursive: true });
});

test('a room finds the game that a replica started from it just before dying', async () => {
  beforeNextSave(() => Promise.reject(new Error('killed')));
  await expect(here.start(code, ada)).rejects.toThrow('killed');
  const { id } = await store.games.onlineGameOf('ada');
  expect(await there.keeper.current(code)).toMatchObject({ gameId: id, playing: true });
});

test('a start that is overtaken by another change succeeds, with one game', async () => {
  beforeNextSave(() => there.join(code, cat));
  const room = await here.start(code, ada);
  expect(room.gameId).toBe((await store.games.onlineGameOf('ben')).id);
  expect(seatsIn(room)).toEqual({ ada: 0, ben: 1, cat: null });
});

test('a player who left while the game was being made has their seat in the room too', async () => {
  const { create } = store.games;
  store.games.create = (game) => there.remove(code, ben, 'ben').then(() => create(game));
  expect(seatsIn(await here.start(code, ada))).toEqual({ ada: 0, ben: 1 });
});

test('a room does not close on somebody who has just joined it elsewhere', async () => {
  await here.remove(code, ben, 'ben');
  beforeNextSave(() => there.join(code, cat));
  await here.remove(code, ada, 'ada');
  expect(await there.keeper.load(code)).toMatchObject({ hostId: 'cat' });
});

test('events that come late never take a watcher back', async () => {
  const sent = [];
  const feed = roomFeed({ ...here, presentRoom: ({ version }) => version });
  await feed(code, {
    id: 'watcher',
    player: null,
    send: ({ type, room }) => sent.push(room ?? type),
  });
  for (const event of [{ version: 3 }, { version: 2 }, { version: 3 }, null, { version: 4 }])
    here.events.publish(code, event);
  expect(sent).toEqual([1, 3, 'room-closed']);
});
