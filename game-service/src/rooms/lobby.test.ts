import { roomFeed } from './feed';
import { ada, ben, cat, dan, eve, openSite, seatsIn } from './testing/site';
import { roomPresenter } from './view';

const teamGame = 'reverse-hangman';
const duel = 'rock-paper-scissors';
const present = roomPresenter();
let site, lobby, code;

beforeEach(() => {
  site = openSite();
  lobby = site.here;
});
afterEach(() => site.close());

const terms = (kind) => ({ kind, settings: {}, visibility: 'private' });

async function gather(kind, [host, ...others]) {
  const room = await lobby.create(host, terms(kind));
  for (const player of others) await lobby.join(room.code, player);
  return room.code;
}

async function finish() {
  const game = await site.store.games.load((await room()).gameId);
  await lobby.engine.move(game.id, game.seats[0].players[0], { type: 'resign' });
  return game.id;
}

async function playOnce(kind, players) {
  code = await gather(kind, players);
  await lobby.start(code, players[0]);
  return finish();
}

async function playElsewhere(player) {
  await lobby.start(await gather(duel, [player, eve]), player);
}

const room = () => lobby.keeper.current(code);
const goAway = async (player) => (await site.connect(code, player))();
const leftOutIn = (stored) =>
  present(stored, null).players.flatMap(({ name, leftOut }) =>
    leftOut ? `${name}: ${leftOut}` : [],
  );

describe('who has gone or is busy', () => {
  test('a team-mate who went home is left out of the rematch, by name, and is free', async () => {
    await playOnce(teamGame, [ada, ben, cat]);
    await goAway(cat);
    await site.pass(5000);
    expect(leftOutIn(await lobby.rematch(code, ada))).toEqual(['Cat: away']);
    const again = await lobby.rematch(code, ben);
    expect([seatsIn(again), leftOutIn(again)]).toEqual([
      { ada: 1, ben: 0, cat: null },
      ['Cat: away'],
    ]);
    expect(await site.store.games.onlineGameOf('cat')).toBeNull();
  });

  test('a rematch waits out a reload, and begins by itself either way', async () => {
    await playOnce(teamGame, [ada, ben, cat, dan]);
    await goAway(cat);
    await goAway(dan);
    await lobby.rematch(code, ada);
    expect((await lobby.rematch(code, ben)).playing).toBe(false);
    await site.connect(code, cat);
    await site.pass(5000);
    expect(seatsIn(await room())).toEqual({ ada: 1, ben: 0, cat: 1, dan: null });
  });

  test('a team-mate who plays elsewhere is left out, and only they are told that they are busy', async () => {
    await playOnce(teamGame, [ada, ben, cat]);
    await playElsewhere(cat);
    await expect(lobby.rematch(code, cat)).rejects.toMatchObject({ code: 'already-playing' });
    await lobby.rematch(code, ada);
    expect(leftOutIn(await lobby.rematch(code, ben))).toEqual(['Cat: busy']);
  });

  test('the wish of a rival who has since begun another game counts for nothing', async () => {
    await playOnce(duel, [ada, ben]);
    await lobby.rematch(code, ben);
    await playElsewhere(ben);
    const asked = await lobby.rematch(code, ada);
    expect([asked.playing, asked.rematch, leftOutIn(asked)]).toEqual([false, [0], ['Ben: busy']]);
  });

  test('Begin leaves them out too, but nobody who merely has no socket', async () => {
    code = await gather(teamGame, [ada, ben, cat, dan]);
    await goAway(cat);
    await playElsewhere(dan);
    expect(leftOutIn(await lobby.start(code, ada))).toEqual(['Cat: away', 'Dan: busy']);
  });

  test.each([
    [goAway, 'wrong-phase', 'Ben is away.'],
    [playElsewhere, 'already-playing', 'Ben is in another online game.'],
  ])('Begin names a player who cannot be spared (%#)', async (vanish, problem, words) => {
    code = await gather(duel, [ada, ben]);
    await vanish(ben);
    await expect(lobby.start(code, ada)).rejects.toMatchObject({
      code: problem,
      message: expect.stringContaining(words),
    });
    expect(present(await lobby.keeper.load(code), ada).ready).toBe(false);
  });

  test('who has closed their socket and then asks for the rematch is there', async () => {
    await playOnce(duel, [ada, ben]);
    await goAway(ben);
    await site.pass(60_000);
    await lobby.rematch(code, ada);
    expect(seatsIn(await lobby.rematch(code, ben))).toEqual({ ada: 1, ben: 0 });
  });

  test('who was left out plays again once they are back', async () => {
    code = await gather(teamGame, [ada, ben, cat]);
    await goAway(cat);
    await lobby.start(code, ada);
    await site.connect(code, cat);
    await finish();
    const again = await lobby.start(code, ada);
    expect([seatsIn(again), leftOutIn(again)]).toEqual([{ ada: 0, ben: 1, cat: 0 }, []]);
  });
});

describe('watchers', () => {
  test('late arrivals play in the rematch, but not one who chose to watch', async () => {
    code = await gather(teamGame, [ada, ben]);
    await lobby.start(code, ada);
    for (const late of [cat, dan, eve]) await lobby.join(code, late);
    await lobby.seat(code, dan, 'dan', null);
    await finish();
    await lobby.rematch(code, ada);
    expect(seatsIn(await lobby.rematch(code, ben))).toEqual({
      ada: 1,
      ben: 0,
      cat: 1,
      dan: null,
      eve: 0,
    });
  });

  test('a change of game seats those who found no seat, and those whom an earlier change unseated', async () => {
    code = await gather(teamGame, [ada, ben, cat]);
    await lobby.edit(code, ada, { kind: duel });
    for (const late of [dan, eve]) await lobby.join(code, late);
    await lobby.seat(code, eve, 'eve', null);
    expect(seatsIn(await lobby.edit(code, ada, { kind: teamGame }))).toEqual({
      ada: 0,
      ben: 1,
      cat: 0,
      dan: 1,
      eve: null,
    });
  });

  test('a seat that the host has emptied stays empty, until the game is changed', async () => {
    code = await gather(duel, [ada, ben, cat]);
    await lobby.seat(code, ada, 'ben', null);
    await expect(lobby.start(code, ada)).rejects.toMatchObject({ code: 'wrong-phase' });
    expect(seatsIn(await lobby.edit(code, ada, { kind: teamGame }))).toEqual({
      ada: 0,
      ben: null,
      cat: 1,
    });
  });
});

describe('the host', () => {
  const hostId = async () => (await room()).hostId;
  async function spendInChatApp(player, ms = 7000) {
    await goAway(player);
    await site.pass(5000);
    await site.pass(ms - 5000);
  }

  beforeEach(async () => (code = await gather(teamGame, [ada, ben, cat])));

  test('gets the role back, from the stand-in of a stand-in too, and cannot be removed meanwhile', async () => {
    await spendInChatApp(ada);
    await expect(lobby.remove(code, ben, 'ada')).rejects.toThrow('stand in');
    await spendInChatApp(ben);
    expect(await hostId()).toBe('cat');
    await site.connect(code, ada);
    await site.connect(code, ben);
    expect(await hostId()).toBe('ada');
  });

  test('gets it back on joining again after losing the seat', async () => {
    await spendInChatApp(ada, 11 * 60_000);
    expect(seatsIn(await room())).not.toHaveProperty('ada');
    expect((await lobby.join(code, ada)).hostId).toBe('ada');
  });

  test('hands it on for good, to somebody in the room', async () => {
    await site.connect(code, ada);
    await expect(lobby.edit(code, ada, { hostId: 'dan' })).rejects.toMatchObject({
      code: 'not-found',
    });
    await expect(lobby.edit(code, ben, { hostId: 'ben' })).rejects.toMatchObject({
      code: 'forbidden',
    });
    expect((await lobby.edit(code, ada, { hostId: 'cat' })).hostId).toBe('cat');
    await spendInChatApp(cat);
    await site.connect(code, cat);
    expect(await hostId()).toBe('cat');
  });

  test('gives it up by leaving', async () => {
    await lobby.remove(code, ada, 'ada');
    await lobby.join(code, ada);
    await site.connect(code, ada);
    expect(await hostId()).toBe('ben');
  });
});

describe('a request that is repeated', () => {
  test('opens one room for each key and player, on any replica', async () => {
    const open = async (replica, host, key) => (await replica.create(host, terms(duel), key)).code;
    const [first, again, ...others] = await Promise.all([
      open(site.here, ada, 'key'),
      open(site.there, ada, 'key'),
      open(site.here, ada, 'another key'),
      open(site.here, ben, 'key'),
      open(site.here, ada),
      open(site.here, ada),
    ]);
    expect(again).toBe(first);
    expect(new Set([first, ...others]).size).toBe(5);
    expect(await lobby.rooms.ids()).toHaveLength(5);
  });

  test('begins one game, however late it comes', async () => {
    code = await gather(duel, [ada, ben]);
    const starts = await Promise.all(
      [site.here, site.there].map((one) => one.start(code, ada, null)),
    );
    const gameId = await finish();
    expect(starts.map((started) => started.gameId)).toEqual([gameId, gameId]);
    expect(await lobby.start(code, ada, null)).toMatchObject({ gameId, playing: false });
  });

  test('is no wish for a rematch of the next match', async () => {
    const first = await playOnce(duel, [ada, ben]);
    await lobby.rematch(code, ada, first);
    await lobby.rematch(code, ben, first);
    expect((await lobby.rematch(code, ben, first)).playing).toBe(true);
    await finish();
    expect((await lobby.rematch(code, ben, first)).rematch).toEqual([]);
  });
});

test('a room from before watchers could wait seats none of them, and its host keeps the role', async () => {
  code = 'CCCCCC';
  const members = [
    [ada, 0],
    [ben, 1],
    [cat, null],
  ].map(([player, seat]) => ({ player, seat, connected: false, awaySince: null }));
  const time = lobby.now();
  await lobby.rooms.save({
    ...{
      format: 1,
      code,
      version: 0,
      ...terms(teamGame),
      passwordHash: null,
      hostId: 'ada',
      members,
    },
    ...{ computers: [null, null], removedIds: [], gameId: null, playing: false, rematch: [] },
    ...{ usedAt: time, editedAt: time, tidiedAt: time, wakeAt: time },
  });
  await goAway(ada);
  await site.pass(7000);
  await site.connect(code, ada);
  expect(seatsIn(await lobby.start(code, ada))).toEqual({ ada: 0, ben: 1, cat: null });
});

test('a change builds one message for all who see the same', async () => {
  code = await gather(teamGame, [ada, ben, cat]);
  const feed = roomFeed({ ...lobby, presentRoom: present });
  const last = new Map();
  for (const player of [ada, ben, cat, dan, eve])
    await feed(code, { id: player.id, player, send: (message) => last.set(player, message) });
  await lobby.edit(code, ada, { visibility: 'public' });
  expect([last.size, new Set(last.values()).size]).toEqual([5, 3]);
});
