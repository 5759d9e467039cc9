import { followPlayers } from './player-changes';
import { ada, ben, cat, dan, openSite, seatsIn } from './testing/site';

const account = { id: 'account', name: 'Zoe', guest: false };
let site, lobby, code;

beforeEach(async () => {
  site = openSite();
  lobby = site.here;
  ({ code } = await lobby.create(ada, {
    kind: 'reverse-hangman',
    settings: {},
    visibility: 'public',
  }));
  for (const player of [ben, cat, dan]) await lobby.join(code, player);
  await lobby.remove(code, ada, 'dan');
});
afterEach(() => site.close());

/** Gives the stored room once it has followed these changes. */
async function after(changes) {
  const onChange = followPlayers(lobby.rooms, lobby.keeper);
  for (const [playerId, becomes] of Object.entries(changes)) await onChange({ playerId, becomes });
  return lobby.rooms.load(code);
}

test('no name or id of a deleted player stays: as host, absent host, player in a game, or removed', async () => {
  await (
    await site.connect(code, ada)
  )();
  await site.pass(5000);
  await lobby.start(code, ben);
  const room = await after({ ada: null, ben: null, dan: null });
  expect(room).toMatchObject({ hostId: 'cat', playing: true });
  expect(JSON.stringify(room)).not.toMatch(/"(ada|ben|dan)"/i);
});

test('a room closes with its last player', async () => {
  expect(await after({ ada: null, ben: null, cat: null })).toBeNull();
});

test('a guest who signs up has their new name, which a namesake gives up', async () => {
  const { members } = await after({ ben: { id: 'ben', name: 'Cat', guest: false } });
  expect(members.map(({ player }) => player.name)).toEqual(['Ada', 'Cat', 'Cat 2']);
});

test('an account takes over the seat and the role of its guest', async () => {
  const room = await after({ ada: account });
  expect([room.hostId, seatsIn(room)]).toEqual(['account', { account: 0, ben: 1, cat: 0 }]);
});

test('an account takes over the removal of its guest', async () => {
  await after({ dan: account });
  await expect(lobby.join(code, account)).rejects.toMatchObject({ code: 'forbidden' });
});

test('an account that is in the room already is not there twice', async () => {
  await lobby.join(code, account);
  expect(seatsIn(await after({ cat: account }))).toEqual({ ada: 0, ben: 1, account: 1 });
});

test('an account that watches takes over the seat in which its guest is playing', async () => {
  await lobby.start(code, ada);
  await lobby.join(code, account);
  expect(seatsIn(await after({ ben: account }))).toEqual({ ada: 0, account: 1, cat: 0 });
});
