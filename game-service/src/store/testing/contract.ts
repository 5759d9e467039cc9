import { collectionIn } from '../collections';

export const move = (n) => ({
  seat: 0,
  playerId: 'ada',
  at: '2026-01-01T00:00:00.000Z',
  move: { n },
  changes: {},
});
export const everything = { skip: 0, take: 100 };

export const storedGame = (id, fields = {}) => ({
  format: 1,
  id,
  version: 0,
  revision: 0,
  computerAt: [],
  seats: [{ players: [{ id: 'ada' }] }, { players: [{ id: 'ada' }, { id: 'ben' }] }],
  updatedAt: 0,
  expiresAt: 1000,
  state: { word: 'café' },
  ...fields,
});

export const change = (id, version, { key = null, record = null, ...fields } = {}) => ({
  game: storedGame(id, { version, revision: version, ...fields }),
  move: move(version),
  key,
  record,
});

/** A collection that no store knows. */
export const clubs = { name: 'club', idOf: ({ id }) => id, listsOf: ({ lists }) => lists };
export const clubsIn = (store) => collectionIn(store.documents, clubs);

export const club = (id, version, lists = ['public']) => ({
  format: 1,
  id,
  version,
  lists,
  wakeAt: version,
});

export const eventOf = (gameId, revision, type = 'turn') => ({
  id: `${gameId} ${revision} ${type}`,
  gameId,
  type,
});

export const recordOf = (id) => ({ summary: { id } });

/** Enough names to reach every shard, in no order that their spelling gives. */
export const manyIds = Array.from({ length: 60 }, (_, number) => `game-${(number * 37) % 60}`);

/** What every game store must do. `newPlace` gives a way to open one and the same store again. */
export function storeContract(newPlace) {
  let open, store;
  beforeEach(async () => {
    open = newPlace();
    store = await open();
    await store.games.create(storedGame('g'));
  });
  afterEach(() => store.close());

  test('keeps games, moves, keys and the outbox across a restart', async () => {
    await store.games.save(change('g', 1, { key: 'first' }));
    await store.games.save(change('g', 2, { record: { summary: { id: 'g' } } }));
    await store.close();
    store = await open();

    expect(await store.games.load('g')).toEqual(storedGame('g', { version: 2, revision: 2 }));
    expect(await store.games.load('other')).toBeNull();
    expect(await store.games.movesOf('g')).toEqual([move(1), move(2)]);
    expect([
      await store.games.hasKey('g', 'first'),
      await store.games.hasKey('g', 'second'),
    ]).toEqual([true, false]);
    expect(await store.outbox.undelivered(everything)).toEqual([{ summary: { id: 'g' } }]);
  });

  test('takes one of two moves made on the same version, and nothing of the other', async () => {
    const saved = await Promise.all([
      store.games.save(change('g', 1, { state: 'first' })),
      store.games.save(
        change('g', 1, { state: 'second', key: 'late', record: { summary: { id: 'g' } } }),
      ),
    ]);
    expect(saved).toEqual([true, false]);
    expect((await store.games.load('g')).state).toBe('first');
    expect(await store.games.hasKey('g', 'late')).toBe(false);
    expect(await store.outbox.undelivered(everything)).toEqual([]);
  });

  test("lists a player's unfinished games, the one last played first", async () => {
    await store.games.create(storedGame('newer', { updatedAt: 5 }));
    await store.games.create(storedGame('finished', { updatedAt: 9 }));
    await store.games.save(change('finished', 1, { record: { summary: { id: 'finished' } } }));
    const idsOf = async (player, range) =>
      (await store.games.openGamesOf(player, range)).map((game) => game.id);

    expect(await idsOf('ben', everything)).toEqual(['newer', 'g']);
    expect(await idsOf('ada', { skip: 1, take: 1 })).toEqual(['g']);
    expect(await idsOf('eve', everything)).toEqual([]);
  });

  test('drops an expired game, but keeps its record until that is delivered', async () => {
    await store.games.create(storedGame('later', { expiresAt: 1001 }));
    await store.games.save(change('g', 1, { record: { summary: { id: 'g' } } }));
    await store.games.expire(1000);

    expect([await store.games.load('g'), await store.games.movesOf('g')]).toEqual([null, []]);
    expect(await store.games.load('later')).not.toBeNull();
    expect(await store.outbox.undelivered(everything)).toHaveLength(1);
    await store.outbox.markDelivered('g');
    expect(await store.outbox.undelivered(everything)).toEqual([]);
  });

  test('lets a player into one online game at a time, even when two start at once', async () => {
    const online = (id) => store.games.create(storedGame(id, { opponent: 'online' }));
    expect(await Promise.all([online('first'), online('second')])).toEqual([true, false]);
    expect([(await store.games.onlineGameOf('ben')).id, await store.games.load('second')]).toEqual([
      'first',
      null,
    ]);

    await store.games.save(change('first', 1, { record: { summary: { id: 'first' } } }));
    expect([await store.games.onlineGameOf('ben'), await online('second')]).toEqual([null, true]);
  });

  test('stores a change that is no move, and knows which games are due', async () => {
    await store.games.save({ game: storedGame('g', { revision: 1, clock: { deadline: 500 } }) });
    expect([
      await store.games.due(499),
      await store.games.due(500),
      await store.games.movesOf('g'),
    ]).toEqual([[], ['g'], []]);
  });

  test('keeps documents by id and version, and lists them, the newest first', async () => {
    const kept = clubsIn(store);
    const saved = [];
    for (const one of [
      club('A', 0),
      club('A', 0),
      club('B', 0),
      club('C', 0, ['public enemy']),
      club('A', 1),
      club('A', 1),
    ])
      saved.push(await kept.save(one));
    expect(saved).toEqual([true, false, true, true, true, false]);
    expect(await kept.list('public', everything)).toEqual([club('B', 0), club('A', 1)]);

    expect([await kept.remove(club('A', 0)), await kept.remove(club('B', 0))]).toEqual([
      false,
      true,
    ]);
    expect([await kept.load('B'), await kept.due(0), await kept.count()]).toEqual([null, ['C'], 2]);
  });

  test('keeps collections apart, and wakes no document that has no wake time', async () => {
    const other = collectionIn(store.documents, { ...clubs, name: 'clubhouse' });
    await clubsIn(store).save(club('A', 0));
    await other.save(club('A', 0, ['private']));
    await other.save({ ...club('A', 1, ['private']), wakeAt: null });

    expect([await clubsIn(store).load('A'), await clubsIn(store).ids()]).toEqual([
      club('A', 0),
      ['A'],
    ]);
    expect([await other.list('public', everything), await other.due(9)]).toEqual([[], []]);
  });

  test('stores events with their change, for those who want them, across a restart', async () => {
    const subscribeBoth = () => [
      store.outboxFor('all', () => true),
      store.outboxFor('turns', ({ type }) => type === 'turn'),
    ];
    subscribeBoth();
    const [begun, turn, late] = [eventOf('h', 0, 'begun'), eventOf('h', 1), eventOf('h', 9)];
    await store.games.create(storedGame('h'), [begun]);
    await store.games.save({ ...change('h', 1), events: [turn] });
    await store.games.save({ ...change('h', 1), events: [late] });
    await store.games.create(storedGame('h'), [late]);
    await store.close();
    store = await open();

    const [all, turns] = subscribeBoth();
    expect(await all.undelivered(everything)).toEqual([begun, turn]);
    await all.markDelivered(turn.id);
    expect(await turns.undelivered(everything)).toEqual([turn]);
    expect((await store.counts()).undelivered).toBe(0);
  });
}
