import { documentOf } from '../collections';
import {
  change,
  club,
  clubs,
  clubsIn,
  eventOf,
  everything,
  manyIds,
  move,
  recordOf,
  storedGame,
} from './contract';

export async function listed(entries) {
  const all = [];
  for await (const entry of entries) all.push(entry);
  const ofType = (type) => all.filter((entry) => entry.type === type);
  const games = ofType('game')
    .map((entry) => ({ ...entry, openFor: entry.openFor.toSorted() }))
    .sort((a, b) => a.game.id.localeCompare(b.game.id));
  return [...games, ...['document', 'record', 'event'].flatMap(ofType)];
}

const online = { opponent: 'online', clock: { deadline: 500 } };

export const someEntries = [
  {
    type: 'game',
    game: storedGame('finished', { version: 1, revision: 1, opponent: 'online' }),
    moves: [{ move: move(1), key: null }],
    openFor: [],
  },
  {
    type: 'game',
    game: storedGame('running', { version: 3, revision: 4, ...online }),
    moves: ['ada \u{1F600} "one"', null, 'game'].map((key, at) => ({ move: move(at + 1), key })),
    openFor: ['ben'],
  },
  ...['Z', 'A', 'M'].map((id) => ({ type: 'document', document: documentOf(clubs, club(id, 7)) })),
  ...manyIds.slice(0, 20).map((id) => ({ type: 'record', record: recordOf(id) })),
  ...[9, 10].map((revision) => ({
    type: 'event',
    subscriber: 'alarms',
    event: eventOf('running', revision),
  })),
];

/** Timers, order, expiry and entries. `newPlace` gives an empty store and a reader of its entries. */
export function upkeepContract(newPlace) {
  let store, entries;
  beforeEach(async () => ({ store, entries } = await newPlace()));
  afterEach(() => store.close());

  const createMany = (fieldsOf = (_at) => ({})) =>
    Promise.all(manyIds.map((id, at) => store.games.create(storedGame(id, fieldsOf(at)))));
  const idsOf = (games) => games.map(({ id }) => id);

  test('gives back what was put, and the games go on from there', async () => {
    for (const entry of someEntries) await store.put(entry);
    const [games, kept] = [store.games, clubsIn(store)];

    expect(await listed(entries())).toEqual(someEntries);
    expect(await store.counts()).toEqual({ playing: 1, undelivered: 20 });
    expect([(await games.onlineGameOf('ben')).id, await games.onlineGameOf('ada')]).toEqual([
      'running',
      null,
    ]);
    expect([await games.due(500), await games.hasKey('running', 'game')]).toEqual([
      ['running'],
      true,
    ]);
    expect(idsOf(await kept.list('public', everything))).toEqual(['M', 'A', 'Z']);
    expect([await games.save(change('running', 5)), await kept.save(club('A', 8))]).toEqual([
      true,
      true,
    ]);
  });

  test.each([0, 2, 5, 25])(
    'is empty until it holds anything, and after it is cleared (%i)',
    async (at) => {
      await store.checkReady();
      const empty = [await store.isEmpty()];
      await store.put(someEntries[at]);
      empty.push(await store.isEmpty());
      await store.clear();
      expect([...empty, await store.isEmpty(), await listed(entries())]).toEqual([
        true,
        false,
        true,
        [],
      ]);
    },
  );

  test('never starts a fresh game under an old id, nor saves one that it does not hold', async () => {
    await store.games.create(storedGame('g'));
    await store.games.save(change('g', 1));
    expect([
      await store.games.create(storedGame('g')),
      await store.games.save(change('other', 1)),
    ]).toEqual([false, false]);
    expect((await store.games.load('g')).version).toBe(1);
  });

  test('pages open games by their last move, and the outbox by when they ended', async () => {
    await createMany((at) => ({ updatedAt: at }));
    await store.games.save(change(manyIds[0], 1, { updatedAt: 99 }));
    expect(idsOf(await store.games.openGamesOf('ben', { skip: 0, take: 2 }))).toEqual([
      manyIds[0],
      manyIds[59],
    ]);
    expect(idsOf(await store.games.openGamesOf('ben', { skip: 20, take: 30 }))).toEqual(
      manyIds.toReversed().slice(19, 49),
    );

    await Promise.all(
      manyIds.slice(1).map((id) => store.games.save(change(id, 1, { record: recordOf(id) }))),
    );
    expect(await store.outbox.undelivered({ skip: 9, take: 30 })).toEqual(
      manyIds.slice(10, 40).map(recordOf),
    );
    expect(await store.counts()).toEqual({ playing: 1, undelivered: 59 });
  });

  test('frees a player who is out, while the others play on', async () => {
    await store.games.create(storedGame('race', online));
    await store.games.save({ ...change('race', 1, online), released: ['ada'] });
    await store.games.save(change('race', 2, online));
    const alone = (id) => storedGame(id, { ...online, seats: [{ players: [{ id }] }] });

    expect(await store.games.openGamesOf('ada', everything)).toEqual([]);
    expect([
      await store.games.create(alone('ben')),
      await store.games.create(alone('ada')),
    ]).toEqual([false, true]);
  });

  test('a timer follows the last change, and comes due until one is made', async () => {
    await store.games.create(storedGame('g', { computerAt: [null, 300], ...online }));
    const due = [
      await store.games.due(299),
      await store.games.due(300),
      await store.games.due(9000),
    ];
    await store.games.save(change('g', 1, online));
    due.push(await store.games.due(499), await store.games.due(500));
    await store.games.save(change('g', 2));
    expect([...due, await store.games.due(99_000)]).toEqual([[], ['g'], ['g'], [], ['g'], []]);
  });

  test('an abandoned game expires with its timer and frees its players, unless it is played on', async () => {
    await createMany();
    await store.games.create(storedGame('abandoned', online));
    await store.games.save(change(manyIds[0], 1, { expiresAt: 2000 }));
    await store.games.expire(1999);

    expect(idsOf(await store.games.openGamesOf('ada', everything))).toEqual([manyIds[0]]);
    expect([await store.games.due(9000), (await store.counts()).playing]).toEqual([[], 1]);
    expect(await store.games.create(storedGame('next', online))).toBe(true);
  });

  test('a document keeps its place in the list through a time in which it is hidden', async () => {
    for (const code of manyIds) await clubsIn(store).save(club(code, 0));
    const page = async () => idsOf(await clubsIn(store).list('public', { skip: 1, take: 2 }));
    await clubsIn(store).save(club(manyIds[58], 1, []));
    expect(await page()).toEqual([manyIds[57], manyIds[56]]);
    await clubsIn(store).save(club(manyIds[58], 2));
    expect(await page()).toEqual([manyIds[58], manyIds[57]]);
  });
}
