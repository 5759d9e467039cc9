import { seededRandom } from '../../games/random';
import { createDelivery } from '../../neighbours/delivery';
import { gather } from '../redis/online';
import { shardOf, timerLeaseMs } from '../redis/shards';
import { openRedisStore } from '../redis/store';
import {
  change,
  club,
  clubsIn,
  eventOf,
  everything,
  manyIds,
  recordOf,
  storedGame,
} from './contract';

const between = (id, players) =>
  storedGame(id, { opponent: 'online', seats: [{ players: players.map((id) => ({ id })) }] });

/** What replicas need of the Redis store. `connections` gives two, to one empty Redis. */
export function replicasContract(connections) {
  let redis, one, other;
  beforeEach(async () => {
    [redis] = connections();
    [one, other] = await Promise.all(connections().map(openRedisStore));
  });
  const onBoth = (act) => Promise.all([one, other].map(act));

  test('of two changes made at once on two replicas, exactly one is stored', async () => {
    await Promise.all(
      manyIds.map(async (id) => {
        const created = await onBoth((store) => store.games.create(storedGame(id)));
        const opened = await onBoth((store) => clubsIn(store).save(club(id, 0)));
        const saved = await onBoth((store, state) =>
          store.games.save(change(id, 1, { state, record: recordOf(id) })),
        );
        for (const answers of [created, opened, saved])
          expect(answers.toSorted()).toEqual([false, true]);
        expect((await one.games.load(id)).state).toBe(saved.indexOf(true));
        expect(await other.games.movesOf(id)).toHaveLength(1);
      }),
    );
    expect(await one.counts()).toEqual({ playing: 0, undelivered: 60 });
    expect(await clubsIn(one).count()).toBe(60);
  });

  test('games that start at once share no player, and none is refused without cause', async () => {
    const random = seededRandom(8);
    const tables = manyIds
      .slice(0, 30)
      .map(() => [...new Set([0, 1, 2].map(() => `player-${Math.floor(random() * 24)}`))]);
    const started = await Promise.all(
      tables.map((players, at) =>
        (at % 2 ? one : other).games.create(between(manyIds[at], players)),
      ),
    );
    const playing = tables.filter((_, at) => started[at]).flat();

    expect(new Set(playing).size).toBe(playing.length);
    for (const [at, players] of tables.entries()) {
      const ids = await Promise.all(
        players.map(async (id) => (await one.games.onlineGameOf(id))?.id),
      );
      if (started[at]) expect(ids).toEqual(players.map(() => manyIds[at]));
      else expect(ids.some((id) => id && id !== manyIds[at])).toBe(true);
    }
  });

  test('a replica that dies while it starts a game locks nobody out', async () => {
    await gather(redis, ['ada', 'ben'], 'never-stored');
    expect(await other.games.onlineGameOf('ada')).toBeNull();
    const marker = shardOf('never-stored').starting('never-stored');
    expect(await redis.pttl(marker)).not.toBe(-1);
    await redis.pexpire(marker, 100);
    expect(await other.games.create(between('next', ['ben', 'ada']))).toBe(true);
    expect((await one.games.onlineGameOf('ada')).id).toBe('next');
  });

  test('a replica that stalls while it starts a game does not take back its players', async () => {
    // Its last step waits until its time is up and another game has taken a player.
    const { starting, game } = shardOf('slow');
    let overtaken;
    const stalling = Object.create(redis);
    stalling.sendCommand = async (command) => {
      if (command.args.includes(game('slow')))
        await (overtaken ??= redis
          .del(starting('slow'))
          .then(() => other.games.create(between('quick', ['ben']))));
      return redis.sendCommand(command);
    };
    const { games } = await openRedisStore(stalling);

    expect([await games.create(between('slow', ['ada', 'ben'])), await overtaken]).toEqual([
      false,
      true,
    ]);
    expect([await games.load('slow'), await games.onlineGameOf('ada')]).toEqual([null, null]);
  });

  test.each([
    ['games', (store) => store.games],
    ['documents', clubsIn],
  ])(
    'each timer of the %s goes to one replica, and to another if that dies',
    async (_name, partOf) => {
      await Promise.all(
        manyIds.flatMap((id) => [
          one.games.create(storedGame(id, { clock: { deadline: 0 } })),
          clubsIn(one).save(club(id, 0)),
        ]),
      );
      expect((await onBoth((store) => partOf(store).due(0))).flat().sort()).toEqual(
        manyIds.toSorted(),
      );
      expect(await partOf(other).due(timerLeaseMs - 1)).toEqual([]);
      expect(await partOf(other).due(timerLeaseMs)).toHaveLength(60);
    },
  );

  test('one replica at a time delivers, until it lets go or its time is up', async () => {
    const take = () => onBoth((store) => store.outbox.lease.take());
    expect(await take()).toEqual([false, false]);
    await one.put({ type: 'record', record: recordOf('g') });
    await one.outbox.lease.take();
    expect(await take()).toEqual([true, false]);

    await one.outbox.lease.release();
    expect([await other.outbox.lease.take(), await one.outbox.lease.take()]).toEqual([true, false]);
    expect(await redis.pexpire('rh:games:deliverer:history', 0, 'XX')).toBe(1);
    expect(await one.outbox.lease.take()).toBe(true);
    await other.outbox.lease.release();
    expect(await take()).toEqual([true, false]);
  });

  test('history gets each game once, in the order in which they ended on either replica', async () => {
    const arrived = [];
    const history = { json: async (_method, _path, { body }) => arrived.push(...body) };
    for (const [at, id] of manyIds.entries())
      await (at % 2 ? one : other).put({ type: 'record', record: recordOf(id) });
    await onBoth(({ outbox }) =>
      createDelivery(history, { gatherMs: 0 })(outbox, new AbortController().signal),
    );
    expect([arrived, await one.isEmpty()]).toEqual([manyIds.map(recordOf), true]);
  });

  test("a game's events keep their order, though a replica's clock is ahead", async () => {
    const outbox = one.outboxFor('alarms', () => true);
    const events = [eventOf('g', 0), eventOf('g', 1)];
    const ahead = Object.create(redis);
    ahead.sendCommand = (command) => {
      command.args = command.args.map((value) =>
        /^\d{16}$/.test(value) ? String(Number(value) + 9e6) : value,
      );
      return redis.sendCommand(command);
    };
    const early = await openRedisStore(ahead);
    early.outboxFor('alarms', () => true);
    await early.games.create(storedGame('g'), [events[0]]);
    await one.games.save({ ...change('g', 1), events: [events[1]] });
    expect(await outbox.undelivered(everything)).toEqual(events);
  });

  test('huge records are fetched a few at a time', async () => {
    for (const id of manyIds.slice(0, 3))
      await one.put({ type: 'record', record: { ...recordOf(id), replay: 'A'.repeat(900_000) } });
    expect(await one.outbox.undelivered(everything)).toHaveLength(2);
  });
}
