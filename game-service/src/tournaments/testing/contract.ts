// What tournaments do on any store, with two replicas and a clock that stands still until it is moved.
import { newTournamentSchema } from '@reverse-hangman/shared/contracts/tournament';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../engine/engine';
import { createChannel, createPresence, localHub } from '../../live/hub';
import { startNotices } from '../../notices/notices';
import { thinkingWorld } from '../../thinking/testing/world';
import { seenForMs } from '../attendance';
import { startAgainMs } from '../conductor';
import { restMs } from '../pairing';
import { startTournaments } from '../tournaments';

const minuteMs = 60_000;
const person = (id, guest = true) => ({ id, name: id, guest });
const deaf = { outboxFor: () => ({ undelivered: async () => [] }), onMessage: () => undefined };

export function tournamentsContract(openStore) {
  let store, engine, notices, here, there, time, outage, blocks, fault, host, ada, ben, cat, dan;
  let tests = 0;
  const now = () => time;
  const [news, presence] = [createChannel(), createPresence()];
  const lastOutage = () => async () => outage;

  /** Its conductor looks only when it is told to. Events are delivered on one replica alone. */
  async function replica(outboxes) {
    const tournaments = startTournaments({
      ...thinkingWorld({ now }),
      hub: { channel: () => news, presence: () => presence, lastOutage },
      store: { ...store, ...outboxes },
      engine: {
        ...engine,
        start: (table) => (fault ? Promise.reject(fault) : engine.start(table)),
      },
      notices,
      isBlocked: async (...ids) => blocks.some((pair) => pair.every((id) => ids.includes(id))),
      blockedWith: async (id) =>
        new Set(
          blocks
            .filter((pair) => pair.includes(id))
            .flat()
            .filter((other) => other !== id),
        ),
      rateLimited: false,
    });
    await tournaments.jobs[0].stop();
    return tournaments;
  }

  async function coldReplica() {
    const cold = await replica(deaf);
    await cold.jobs[1].stop();
    return cold;
  }

  beforeAll(async () => {
    time = Date.now();
    outage = { from: null, until: 0 };
    store = await openStore();
    const world = thinkingWorld({ store: store.games, now, hub: { ...localHub, lastOutage } });
    engine = createEngine(world);
    notices = startNotices(store.documents, localHub, now, world.logger);
    [here, there] = [await replica(), await coldReplica()];
  });
  beforeEach(() => {
    tests++;
    [blocks, fault] = [[], null];
    [host, ada, ben, cat, dan] = ['host', 'ada', 'ben', 'cat', 'dan'].map((name) =>
      person(`${name}-${tests}`),
    );
  });
  afterAll(async () => {
    await Promise.all([...here.jobs, notices.expiring].map((job) => job.stop()));
    await store.close();
  });

  const request = (terms) =>
    newTournamentSchema.parse({ kind: 'reverse-hangman', minutes: 30, ...terms });
  const find = (code, at = there) => at.actions.find(code, null, 'a');
  const join = async (code, player, at = here) => at.actions.join(await find(code, at), player);
  const seenBy = async (code, player, at = there) =>
    at.presenter.show(await find(code, at), player);
  const rowOf = async (code, player) => (await seenBy(code, player)).you;
  const rowBecomes = (code, player, row) =>
    eventually(async () => expect(await rowOf(code, player)).toMatchObject(row));
  const gameOf = (player) => store.games.onlineGameOf(player.id);
  const noticesOf = async (player) => (await notices.of(player.id)).map(({ type }) => type);

  async function open(players, terms) {
    const { code } = (await here.make(host, request(terms), { address: 'a' })).tournament;
    for (const player of players) await join(code, player);
    return code;
  }

  async function pass(code, ms = 0) {
    time += ms;
    await Promise.all([here, there].map(({ conductor }) => conductor.look(code)));
  }

  async function resign(code, player) {
    const { id } = await gameOf(player);
    await rowBecomes(code, player, { gameId: id });
    await engine.move(id, player, { type: 'resign' });
    await rowBecomes(code, player, { gameId: null });
  }

  async function watch(code, player) {
    const received = [];
    const watcher = { id: player.id, player, address: 'a', send: (one) => received.push(one) };
    return { received, stop: await there.feed(code, watcher) };
  }

  test('a double tap on two replicas opens one tournament, and makes one row', async () => {
    const sending = { key: 'tap', address: 'a' };
    const made = await Promise.all([here, there].map((at) => at.make(host, request(), sending)));
    const { code } = made[0].tournament;
    expect(made[1].tournament.code).toBe(code);
    await Promise.all([here, there, here].map((at) => join(code, ada, at)));
    expect(await seenBy(code, ada)).toMatchObject({ playerCount: 1, you: { player: ada } });
    time += dayMs;
    expect((await there.make(host, request(), sending)).tournament.code).toBe(code);
  });

  test('it begins at its time, and two replicas that pair at once make each game once', async () => {
    const players = [ada, ben, cat, dan];
    const code = await open(players);
    const later = await open([host], { waitMinutes: 5 });
    await pass(code);
    for (const player of players) {
      const gameIds = await store.games.gamesOf(player.id);
      expect(gameIds).toHaveLength(1);
      await rowBecomes(code, player, { gameId: gameIds[0] });
      expect(await noticesOf(player)).toEqual(['paired']);
    }
    expect(await gameOf(ada)).toMatchObject({ ranked: false, listed: false });

    await pass(later, 5 * minuteMs - 1);
    expect([(await seenBy(later, host)).status, await noticesOf(host)]).toEqual(['waiting', []]);
    await pass(later, 1);
    expect([(await seenBy(later, host)).status, await noticesOf(host)]).toEqual([
      'playing',
      ['tournament-begins'],
    ]);
  });

  test('a long run of games reads the same on a replica that has seen none of it', async () => {
    const code = await open([ada, ben]);
    for (let nth = 0; nth < 20; nth++) {
      await pass(code, restMs);
      await resign(code, ben);
    }
    const seen = await seenBy(code, ada);
    expect(seen.you).toMatchObject({
      place: 1,
      points: 2 + 2 + 18 * 4,
      gameCount: 20,
      streak: true,
    });
    expect(seen.top.map(({ games }) => games.length)).toEqual([10, 10]);
    expect(await seenBy(code, ada, await coldReplica())).toEqual(seen);
    expect(await noticesOf(ada)).toEqual([]);
  });

  test('a pairing whose game was never made is taken up, or dropped if a player is busy by then', async () => {
    const code = await open([ada, ben, cat, dan]);
    fault = new Error('killed');
    await expect(here.conductor.look(code)).rejects.toBe(fault);
    fault = null;
    expect(await rowOf(code, ada)).toMatchObject({ gameId: null });
    const seats = [cat, host].map((player) => ({ players: [player], computer: null }));
    const other = await engine.start({
      kind: 'reverse-hangman',
      opponent: 'online',
      settings: {},
      seats,
    });

    time += startAgainMs;
    await there.conductor.look(code);
    await rowBecomes(code, ada, { gameId: (await gameOf(ben)).id });
    await pass(code, restMs);
    expect(await gameOf(dan)).toBeNull();
    await engine.move(other.id, cat, { type: 'resign' });
    await pass(code);
    expect((await gameOf(dan)).id).toBe((await gameOf(cat)).id);
  });

  test('a game that is going at the end is played out and does not count', async () => {
    const code = await open([ada, ben]);
    await pass(code);
    await resign(code, ben);
    await pass(code, restMs);
    await pass(code, 30 * minuteMs);
    await expect(join(code, cat)).rejects.toMatchObject({ code: 'wrong-phase' });
    await resign(code, ben);
    await pass(code, 400 * dayMs);
    expect(await seenBy(code, ada)).toMatchObject({
      status: 'over',
      you: { points: 2, gameCount: 1 },
    });
    expect(await gameOf(ada)).toBeNull();
  });

  test('an outage is added to its time once, and a result just after it counts', async () => {
    const code = await open([ada, ben]);
    await pass(code);
    const endsAt = Date.parse((await seenBy(code, ada)).endsAt);
    outage = { from: endsAt - minuteMs, until: (time = endsAt + minuteMs) };
    await resign(code, ben);
    await pass(code);
    const expected = { endsAt: new Date(endsAt + 2 * minuteMs).toISOString(), you: { points: 2 } };
    expect(await seenBy(code, ada)).toMatchObject({ status: 'playing', ...expected });
  });

  test('who lets a game run out is paused until they join again', async () => {
    const code = await open([ada, ben]);
    await pass(code);
    for (let game; (game = await gameOf(ada));) {
      const { toMove, yourSeats, view } = await engine.get(game.id, ada);
      if (toMove[0] === yourSeats[0]) {
        const move =
          view.phase === 'choosing' ? { type: 'word', word: 'planet' } : { type: 'resign' };
        await engine.move(game.id, ada, move);
      } else {
        time = game.clock.deadline;
        await engine.timers.tick();
        await engine.timers.settled();
      }
    }
    await rowBecomes(code, ben, { gameCount: 1, paused: true });
    await there.actions.visit(await find(code), ben.id);
    await pass(code, restMs);
    expect([await gameOf(ben), (await rowOf(code, ada)).paused]).toEqual([null, false]);
    await join(code, ben);
    await pass(code);
    expect(await gameOf(ben)).not.toBeNull();
  });

  test('who closes the page is not paired, and is back on opening it', async () => {
    const code = await open([ada]);
    await (await watch(code, ada)).stop();
    await join(code, ben);
    await pass(code);
    expect([await gameOf(ben), (await rowOf(code, ada)).paused]).toEqual([null, true]);

    const { received, stop } = await watch(code, ada);
    await pass(code);
    const { id } = await gameOf(ada);
    await eventually(() =>
      expect(received.at(-1).tournament.you).toMatchObject({ gameId: id, paused: false }),
    );
    await stop();
  });

  test('a program that polls and a player on another page stay in, and a silent one does not', async () => {
    const code = await open([ada, ben, cat], { waitMinutes: 5 });
    blocks = [[ada.id, ben.id]];
    const stop = await notices.feed('', { id: ben.id, player: ben, send: () => undefined });
    await pass(code, 5 * minuteMs);
    for (let polls = 0; polls < 4; polls++) {
      await there.actions.visit(await find(code), ada.id);
      await pass(code, seenForMs / 2);
    }
    const { top } = await seenBy(code, null);
    expect(top.map(({ paused }) => paused)).toEqual([false, false, true]);
    expect(await gameOf(ada)).toBeNull();
    await stop();
  });

  test("a host's block keeps a player out, and pauses one who is in", async () => {
    const code = await open([ada, ben]);
    blocks = [[host.id, ben.id]];
    await pass(code);
    expect([await gameOf(ada), (await rowOf(code, ben)).paused]).toEqual([null, true]);
    await expect(join(code, ben)).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('namesakes are told apart, in the table and in their games', async () => {
    const sams = [ada, ben, { ...cat, guest: false }].map((one) => ({ ...one, name: 'Sam' }));
    const code = await open(sams);
    await pass(code);
    const { top } = await seenBy(code, null, await coldReplica());
    expect(top.map(({ player }) => player.name)).toEqual(['Sam 2', 'Sam 3', 'Sam']);
    expect((await gameOf(ada)).seats.map(({ players }) => players[0].name)).toEqual([
      'Sam 2',
      'Sam 3',
    ]);
  });

  test('who has come back too often is told so', async () => {
    const code = await open([ada], { waitMinutes: 60 });
    for (let nth = 0; nth < limits.tournamentReturns; nth++) {
      await here.actions.pause(await find(code), ada);
      await join(code, ada);
    }
    await here.actions.pause(await find(code), ada);
    await expect(join(code, ada)).rejects.toMatchObject({ code: 'forbidden' });
  });

  test('two replicas give away the last places once', async () => {
    const code = await open([], { waitMinutes: 60 });
    const scene = await find(code);
    const outcomes = await Promise.allSettled(
      Array.from({ length: limits.tournamentPlayers + 20 }, (_player, nth) =>
        [here, there][nth % 2].actions.join(scene, person(`p${nth}`)),
      ),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(
      Array(20).fill('room-full'),
    );
    await here.actions.pause(await find(code), (await seenBy(code, null)).top[0].player);
    expect((await seenBy(code, null, await coldReplica())).playerCount).toBe(
      limits.tournamentPlayers,
    );
    expect(JSON.stringify(await store.documents('tournament').load(code)).length).toBeLessThan(
      8000,
    );
  });

  test('a row follows its player into an account, and stays as Anonymous after a deletion', async () => {
    const code = await open([ada, ben], { title: 'Our club' });
    await pass(code);
    await resign(code, ben);
    const [heir, teacher] = [person('heir', false), person('teacher', false)];
    for (const change of [
      { playerId: ada.id, becomes: heir },
      { playerId: ben.id, becomes: heir },
      { playerId: host.id, becomes: teacher },
    ])
      for (const at of [here, here, there]) await at.onChange(change);
    expect(await seenBy(code, heir)).toMatchObject({
      host: teacher,
      you: { player: heir, points: 2, paused: false },
      top: [{}, { player: ben, paused: true }],
    });
    expect(await there.lists.dataOf('heir')).toMatchObject([
      { code, you: { points: 2 } },
      { you: { points: 0 } },
    ]);

    for (const playerId of ['heir', 'teacher']) await here.onChange({ playerId, becomes: null });
    const seen = await seenBy(code, null);
    expect(seen.top).toMatchObject(
      [2, 0].map((points) => ({ points, paused: true, player: { name: 'Anonymous' } })),
    );
    expect(JSON.stringify(seen)).not.toMatch(/heir|teacher|ben-|Our club/);
    expect(await there.lists.dataOf('heir')).toEqual([]);
  });

  test('a deleted one, and one in which nobody played, leave nothing behind', async () => {
    const crowd = Array.from({ length: 60 }, (_player, nth) => person(`q${nth}`));
    const codes = [await open(crowd, { waitMinutes: 5 }), await open([ada])];
    const { received, stop } = await watch(codes[0], ada);
    await here.actions.remove(await find(codes[0]), host);
    await eventually(() =>
      expect(received.at(-1)).toMatchObject({ type: 'error', code: 'not-found' }),
    );
    await stop();

    for (const ms of [31 * dayMs, 2 * dayMs]) {
      time += ms;
      await here.conductor.tick();
      await here.conductor.settled();
    }
    for (const name of ['tournament', 'contender', 'arenapage']) {
      const ids = await store.documents(name).ids();
      expect(ids.filter((id) => codes.some((code) => id.startsWith(code)))).toEqual([]);
    }
  });
}
