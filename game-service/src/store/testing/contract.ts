const move = (n) => ({
  seat: 0,
  playerId: 'ada',
  at: '2026-01-01T00:00:00.000Z',
  move: { n },
  changes: {},
});
const everything = { skip: 0, take: 100 };

export const storedGame = (id, fields = {}) => ({
  format: 1,
  id,
  version: 0,
  seats: [{ players: [{ id: 'ada' }] }, { players: [{ id: 'ada' }, { id: 'ben' }] }],
  updatedAt: 0,
  expiresAt: 1000,
  state: { word: 'café' },
  ...fields,
});

export const change = (id, version, { key = null, record = null, ...fields } = {}) => ({
  game: storedGame(id, { version, ...fields }),
  move: move(version),
  key,
  record,
});

/** What every game store must do. `newPlace` gives a way to open one and the same store again. */
export function storeContract(newPlace) {
  let open, store;
  beforeEach(async () => {
    open = newPlace();
    store = await open();
    await store.create(storedGame('g'));
  });
  afterEach(() => store.close());

  test('keeps games, moves, keys and the outbox across a restart', async () => {
    await store.save(change('g', 1, { key: 'first' }));
    await store.save(change('g', 2, { record: { summary: { id: 'g' } } }));
    await store.close();
    store = await open();

    expect(await store.load('g')).toEqual(storedGame('g', { version: 2 }));
    expect(await store.load('other')).toBeNull();
    expect(await store.movesOf('g')).toEqual([move(1), move(2)]);
    expect([await store.hasKey('g', 'first'), await store.hasKey('g', 'second')]).toEqual([
      true,
      false,
    ]);
    expect(await store.undelivered(everything)).toEqual([{ summary: { id: 'g' } }]);
  });

  test('takes one of two moves made on the same version, and nothing of the other', async () => {
    const saved = await Promise.all([
      store.save(change('g', 1, { state: 'first' })),
      store.save(
        change('g', 1, { state: 'second', key: 'late', record: { summary: { id: 'g' } } }),
      ),
    ]);
    expect(saved).toEqual([true, false]);
    expect((await store.load('g')).state).toBe('first');
    expect(await store.hasKey('g', 'late')).toBe(false);
    expect(await store.undelivered(everything)).toEqual([]);
  });

  test("lists a player's unfinished games, the one last played first", async () => {
    await store.create(storedGame('newer', { updatedAt: 5 }));
    await store.create(storedGame('finished', { updatedAt: 9 }));
    await store.save(change('finished', 1, { record: { summary: { id: 'finished' } } }));
    const idsOf = async (player, range) =>
      (await store.openGamesOf(player, range)).map((game) => game.id);

    expect(await idsOf('ben', everything)).toEqual(['newer', 'g']);
    expect(await idsOf('ada', { skip: 1, take: 1 })).toEqual(['g']);
    expect(await idsOf('eve', everything)).toEqual([]);
  });

  test('drops an expired game, but keeps its record until that is delivered', async () => {
    await store.create(storedGame('later', { expiresAt: 1001 }));
    await store.save(change('g', 1, { record: { summary: { id: 'g' } } }));
    await store.expire(1000);

    expect([await store.load('g'), await store.movesOf('g')]).toEqual([null, []]);
    expect(await store.load('later')).not.toBeNull();
    expect(await store.undelivered(everything)).toHaveLength(1);
    await store.markDelivered('g');
    expect(await store.undelivered(everything)).toEqual([]);
  });
}
