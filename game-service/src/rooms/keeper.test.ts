import { setTimeout as sleep } from 'node:timers/promises';
import { roomFeed } from './feed';
import { ada, ben, cat, openSite, seatsIn } from './testing/site';

let site, store, here, there, code;

/** Has something happen just before the first replica next stores or removes a room. */
function beforeNextSave(happen) {
  for (const write of ['save', 'remove']) {
    here.rooms[write] = async (room) => {
      Object.assign(here.rooms, there.rooms);
      await happen();
      return there.rooms[write](room);
    };
  }
}

beforeEach(async () => {
  site = openSite();
  ({ store, here, there } = site);
  ({ code } = await here.create(ada, {
    kind: 'rock-paper-scissors',
    settings: {},
    visibility: 'private',
  }));
  await there.join(code, ben);
});
afterEach(() => site.close());

/** Has something happen just before a game is next stored. */
function beforeNextGame(happen) {
  const { create } = store.games;
  store.games.create = async (game) => {
    store.games.create = create;
    await happen();
    return create(game);
  };
}

test('a room finds the game that a replica started from it just before dying', async () => {
  beforeNextGame(() => beforeNextSave(() => Promise.reject(new Error('killed'))));
  await expect(here.start(code, ada)).rejects.toThrow('killed');
  const { id } = await store.games.onlineGameOf('ada');
  expect(await there.keeper.current(code)).toMatchObject({ gameId: id, playing: true });
});

test('a room whose game could not be stored is free again after a few seconds', async () => {
  beforeNextGame(() => Promise.reject(new Error('killed')));
  await expect(here.start(code, ada)).rejects.toThrow('killed');
  await site.pass(5000);
  expect(await there.start(code, ada)).toMatchObject({ playing: true });
});

test('a start that is overtaken by another change succeeds, with one game', async () => {
  beforeNextSave(() => there.join(code, cat));
  const room = await here.start(code, ada);
  expect(room.gameId).toBe((await store.games.onlineGameOf('ben')).id);
  expect(seatsIn(room)).toEqual({ ada: 0, ben: 1, cat: null });
});

test('a player who leaves while the game is being made is not in it', async () => {
  await there.join(code, cat);
  const { start } = here.engine;
  here.engine.start = async (...call) => {
    here.engine.start = start;
    await there.remove(code, ben, 'ben');
    return start(...call);
  };
  expect(seatsIn(await here.start(code, ada))).toEqual({ ada: 0, cat: 1 });
  expect(await store.games.onlineGameOf('ben')).toBeNull();
});

test('a player who would leave while the game is being stored is told that it has begun', async () => {
  let leaving;
  beforeNextGame(async () => {
    leaving = there.remove(code, ben, 'ben').catch((error) => error.code);
    await Promise.race([leaving, sleep(50)]);
  });
  expect(seatsIn(await here.start(code, ada))).toEqual({ ada: 0, ben: 1 });
  expect(await leaving).toBe('wrong-phase');
});

test('a room that a wrong clock has set far ahead still closes half an hour after its last use', async () => {
  const ahead = 100 * 86_400_000;
  await site.pass(-ahead);
  await here.keeper.refresh(code);
  await site.pass(30 * 60_000);
  expect(await there.rooms.load(code)).toBeNull();
});

test('a room does not close on somebody who has just joined it elsewhere', async () => {
  await here.remove(code, ben, 'ben');
  beforeNextSave(() => there.join(code, cat));
  await here.remove(code, ada, 'ada');
  expect(await there.keeper.load(code)).toMatchObject({ hostId: 'cat' });
});

test('events that come late never take a watcher back', async () => {
  const sent = [];
  const feed = roomFeed({ ...here, presentRoom: ({ version }) => ({ version }) });
  await feed(code, {
    id: 'watcher',
    player: null,
    send: ({ type, room }) => sent.push(room?.version ?? type),
  });
  for (const event of [{ version: 3 }, { version: 2 }, { version: 3 }, null, { version: 4 }])
    here.events.publish(code, event);
  expect(sent).toEqual([1, 3, 'room-closed']);
});
