import { change, everything, move, recordOf, storedGame } from '../../store/testing/contract';

const seatsOf = (...ids) => ids.map((id) => ({ players: [{ id }] }));
const fields = { opponent: 'online', seats: seatsOf('a-da', 'ben') };
const movesBy = (playerId, count) =>
  Array.from({ length: count }, (_, index) => ({ ...move(index + 1), playerId }));

/** How every store passes a seat on, and keeps a long game. */
export function reseatContract(open) {
  let store, games;
  beforeEach(async () => {
    store = await open();
    ({ games } = store);
    await games.create(storedGame('g', fields));
  });
  afterEach(() => store.close());

  const play = (n, more) =>
    games.save({
      ...change('g', n, { ...fields, key: `a-da "${n}"`, ...more }),
      move: { ...move(n), playerId: 'a-da' },
    });
  const reseat = (revision, record = null) =>
    games.reseat({
      game: storedGame('g', { ...fields, revision, seats: seatsOf('cy', 'ben') }),
      from: 'a-da',
      to: 'cy',
      record,
    });

  test('a seat passes on with its moves, its keys and its place among the open games', async () => {
    await play(1);
    expect([await reseat(1), await reseat(2)]).toEqual([false, true]);

    expect(await games.movesOf('g')).toEqual(movesBy('cy', 1));
    const factsOf = async (id) => [
      await games.gamesOf(id),
      (await games.openGamesOf(id, everything)).length,
      (await games.onlineGameOf(id))?.id,
      await games.hasKey('g', `${id} "1"`),
    ];
    expect(await factsOf('a-da')).toEqual([[], 0, undefined, false]);
    expect(await factsOf('cy')).toEqual([['g'], 1, 'g', true]);
  });

  test('a finished game is found until it expires, and its record is replaced while it waits', async () => {
    await play(1, { record: recordOf('g') });
    expect([await games.gamesOf('a-da'), await games.gamesOf('a')]).toEqual([['g'], []]);
    const record = { ...recordOf('g'), listed: true };
    await reseat(2, record);
    expect(await store.outbox.undelivered(everything)).toEqual([record]);
    expect(await games.onlineGameOf('cy')).toBeNull();

    await store.outbox.markDelivered('g');
    await reseat(3, record);
    expect(await store.outbox.undelivered(everything)).toEqual([]);
    await games.expire(1000);
    expect(await games.gamesOf('cy')).toEqual([]);
  });

  test('a long game keeps its moves in order, and every key', async () => {
    await Promise.all(movesBy('a-da', 1000).map((_move, index) => play(index + 1)));
    expect(await games.movesOf('g')).toEqual(movesBy('a-da', 1000));
    for (const n of [1, 200, 201, 1000, 1001])
      expect(await games.hasKey('g', `a-da "${n}"`)).toBe(n <= 1000);
  });
}
