import { randomUUID } from 'node:crypto';
import { limits } from '@reverse-hangman/shared/limits';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { localHub } from '../../live/hub';
import { startNotices } from '../../notices/notices';
import { collectionIn } from '../../store/collections';
import { startFriends } from '../friends';
import { createKeeper } from '../keeper';
import { pairId, pairsSchema } from '../pair';

const away = () => Promise.reject(new ProblemError('service-unavailable', 'It is away.'));

/** Two replicas on the store that `open` gives, with a clock that stands still. */
export function friendsContract(open) {
  let store, kit, time, players, notices, replicas, parts, ada, ben, cat;

  function player(name, guest = false) {
    const made = { id: randomUUID(), name, guest };
    players.set(made.id, made);
    return made;
  }

  async function call(caller, line, replica = 0) {
    const [method, path] = line.split(' ');
    const token = await kit.tokens.forPlayer(caller);
    return replicas[replica].http[method.toLowerCase()](`/api/v1${path}`).set(bearer(token));
  }
  const ask = (one, other, replica) => call(one, `PUT /friends/${other.id}`, replica);
  const part = (one, other) => call(one, `DELETE /friends/${other.id}`);
  const block = (one, other, replica) => call(one, `PUT /blocks/${other.id}`, replica);
  const unblock = (one, other) => call(one, `DELETE /blocks/${other.id}`);
  const itemsAt = async (one, path) => (await call(one, `GET ${path}`, 1)).body.items;
  const listOf = async (one) =>
    (await itemsAt(one, '/friends')).map(({ player, status }) => `${player.name} ${status}`);
  const blocksOf = async (one) => (await itemsAt(one, '/blocks')).map(({ player }) => player.name);
  const toldTo = async ({ id }) =>
    (await notices.of(id)).map(({ type, from }) => `${type} ${from.name}`);
  const refusal = ({ status, body }) =>
    [status, body.reason, body.detail].filter(Boolean).join(' ');
  const pairs = () => collectionIn(store.documents, pairsSchema);
  const tend = () => createKeeper({ ...parts, notices, pairs: pairs(), logger: kit.logger }).tend();

  beforeAll(async () => (store = await open()));
  afterAll(() => store.close());

  beforeEach(async () => {
    [kit, time, players] = [testKit({ rateLimited: true }), Date.now(), new Map()];
    [ada, ben, cat] = ['Ada', 'Ben', 'Cat'].map((name) => player(name));
    notices = startNotices(store.documents, localHub, () => time, kit.logger);
    await notices.expiring.stop();
    parts = {
      now: () => time,
      send: notices.send,
      onBlock: async () => undefined,
      scoresOf: async () => ({}),
      async findPlayer(id) {
        if (!players.has(id)) throw new ProblemError('not-found', 'There is no such player.');
        return players.get(id);
      },
    };
    const late =
      (name) =>
      (...args) =>
        parts[name](...args);
    const given = {
      store,
      notices: { ...notices, send: late('send') },
      ...Object.fromEntries(
        ['now', 'onBlock', 'scoresOf', 'findPlayer'].map((name) => [name, late(name)]),
      ),
    };
    replicas = [];
    while (replicas.length < 2) {
      const friends = startFriends(given, kit);
      await friends.job.stop();
      replicas.push({ ...friends, ...(await host({ routes: friends.routes, checks: {} }, kit)) });
    }
  });
  afterEach(() => Promise.all(replicas.map((replica) => replica.close())));

  test('one asks and the other accepts, and each is told once however often it is repeated', async () => {
    await Promise.all([ask(ada, ben), ask(ada, ben), ask(ada, ben, 1)]);
    expect([await listOf(ada), await listOf(ben)]).toEqual([['Ben asked'], ['Ada asking']]);
    expect([await toldTo(ada), await toldTo(ben)]).toEqual([[], ['friend-request Ada']]);

    await Promise.all([ask(ben, ada), ask(ben, ada, 1)]);
    expect([await listOf(ada), await listOf(ben)]).toEqual([['Ben friend'], ['Ada friend']]);
    expect([await toldTo(ada), await toldTo(ben)]).toEqual([['friend-accepted Ben'], []]);

    await notices.withdraw(ada.id, `friend-${ben.id}`);
    await ask(ben, ada);
    await replicas[0].onChange({ playerId: ben.id, becomes: { ...ben, name: 'Benno' } });
    expect([await listOf(ada), await toldTo(ada)]).toEqual([['Benno friend'], []]);
  });

  test('two who ask each other at once are friends', async () => {
    await Promise.all([ask(ada, ben, 0), ask(ben, ada, 1)]);
    expect([await listOf(ada), await listOf(ben)]).toEqual([['Ben friend'], ['Ada friend']]);
  });

  test('a request is declined or taken back, and its notice goes with it', async () => {
    await Promise.all([ask(ada, ben), ask(cat, ben)]);
    await part(ben, ada);
    await part(cat, ben);
    for (const one of [ada, ben, cat])
      expect([await listOf(one), await toldTo(one)]).toEqual([[], []]);
  });

  test('what a crash has left undone is done later, once', async () => {
    const dropped = [];
    Object.assign(parts, { send: away, onBlock: away });
    expect((await ask(ada, ben)).status).toBe(200);
    expect((await block(ada, cat)).status).toBe(200);
    expect(await toldTo(ben)).toEqual([]);

    parts.onBlock = async (...ids) => dropped.push(ids);
    for (let round = 0; round < 2; round++) {
      time += 60_000;
      await tend();
      expect([await toldTo(ben), dropped]).toEqual([['friend-request Ada'], [[ada.id, cat.id]]]);
    }
  });

  test('a notice that a block has overtaken is withdrawn', async () => {
    parts.send = async (...args) => {
      await block(ben, ada, 1);
      await notices.send(...args);
    };
    await ask(ada, ben);
    expect([await listOf(ben), await toldTo(ben)]).toEqual([[], []]);
  });

  test('a block ends a friendship, shows to one side alone, and only that side can lift it', async () => {
    await ask(ada, ben);
    await ask(ben, ada);
    await block(ada, ben);
    await part(ben, ada);
    await unblock(ben, ada);

    const { isBlocked, blockedWith } = replicas[1].blocking;
    expect([await isBlocked(ben.id, ada.id), await isBlocked(ben.id, cat.id)]).toEqual([
      true,
      false,
    ]);
    expect([...(await blockedWith(ben.id)), ...(await blockedWith(ada.id))]).toEqual([
      ada.id,
      ben.id,
    ]);
    expect([await listOf(ada), await blocksOf(ada)]).toEqual([[], ['Ben']]);
    expect([await listOf(ben), await blocksOf(ben)]).toEqual([[], []]);
    expect((await call(ben, `GET /friends/${ada.id}`)).body).toEqual({ status: 'none' });
    expect(refusal(await ask(ben, ada))).toBe('403 You cannot ask this player.');

    await block(ben, ada);
    await unblock(ada, ben);
    expect(await isBlocked(ada.id, ben.id)).toBe(true);
    await unblock(ben, ada);
    expect((await ask(ben, ada)).body.status).toBe('asked');
  });

  test('a guest is listed under the name that the blocker knows, and an account under its own', async () => {
    for (const { id } of [player('Guest', true), ben])
      await call(ada, `PUT /blocks/${id}?name=Pest`);
    expect((await blocksOf(ada)).sort()).toEqual(['Ben', 'Pest']);
  });

  test('a block wins over an acceptance at the same moment', async () => {
    await ask(ada, ben);
    await Promise.all([ask(ben, ada, 0), block(ada, ben, 1)]);
    expect([await listOf(ben), await blocksOf(ada), await toldTo(ada)]).toEqual([[], ['Ben'], []]);
  });

  test("a blocked player's rematch and challenge make no notice, but a turn in their game does", async () => {
    const { send } = replicas[0].blocking.notices;
    const notice = (type, from) => ({ id: `${type}-${from.id}`, type, from });
    await send(ada.id, notice('rematch', ben));
    await block(ada, ben);
    await send(ada.id, notice('challenge-received', ben));
    await send(ada.id, notice('challenge-played', ben));
    await send(ada.id, notice('your-turn', ben));
    await send(ada.id, notice('rematch', cat));
    expect((await toldTo(ada)).sort()).toEqual(['rematch Cat', 'your-turn Ben']);
  });

  test('oneself, a guest and nobody cannot be asked, and a guest cannot ask', async () => {
    const gus = player('Gus', true);
    const answers = [
      ask(ada, ada),
      block(ada, ada),
      ask(ada, gus),
      ask(gus, ada),
      ask(ada, { id: 'x' }),
    ];
    expect((await Promise.all(answers)).map(({ status }) => status)).toEqual([
      400, 400, 403, 403, 404,
    ]);
  });

  test('while history is away, requests are answered and listed, without scores', async () => {
    await Promise.all([ask(ben, ada), ask(cat, ada)]);
    Object.assign(parts, { findPlayer: away, scoresOf: away });
    await ask(ada, ben);
    await block(ada, cat);
    expect(await itemsAt(ada, '/friends')).toMatchObject([{ status: 'friend', score: null }]);
    expect((await ask(ben, cat)).status).toBe(503);
  });

  test('asking and taking back cannot pester one player, and asking cannot flood many', async () => {
    for (let nth = 0; nth < limits.friendRequestsPerPairPerDay; nth++) {
      expect((await ask(ada, ben)).status).toBe(200);
      await part(ada, ben);
    }
    expect(refusal(await ask(ada, ben))).toMatch(/^429 .*to this player/);
    expect(await toldTo(ben)).toEqual([]);

    for (let nth = 0; nth < limits.friendRequestsPerHour; nth++) await ask(cat, player('One'));
    expect(refusal(await ask(cat, ben))).toMatch(/^429 Too many friend requests\./);
    await ask(ben, cat);
    expect((await ask(cat, ben)).body.status).toBe('friend');
  });

  test.each([
    [
      'friends',
      (id) => ({ type: 'friends', askerId: id, since: 0 }),
      () => ask(ada, ben),
      /^403 friends-full You have 200/,
    ],
    [
      'friendRequestsWaiting',
      (id) => ({ type: 'asked', askerId: id, since: 0 }),
      () => ask(ben, ada),
      /^403 .*too many/,
    ],
    [
      'blocks',
      () => ({ type: 'blocked', blocks: [{ byId: ada.id, since: 0 }] }),
      () => block(ada, ben),
      /^403 .*500/,
    ],
  ])('the limit on %s holds until there is room', async (limit, tieWith, oneMore, refused) => {
    const full = Array.from({ length: limits[limit] }, () => player('One')).map((other) => ({
      ...{ format: 1, version: 0, wakeAt: null, settled: true },
      players: [ada, other],
      tie: tieWith(other.id),
    }));
    await Promise.all(full.map((pair) => pairs().save(pair)));
    expect(refusal(await oneMore())).toMatch(refused);
    await pairs().remove(full[0]);
    expect((await oneMore()).status).toBe(200);
  });

  test("a deleted account leaves nothing behind, and the others' lists are whole", async () => {
    await Promise.all([ask(ada, ben), ask(cat, ben), block(cat, ada)]);
    for (const replica of replicas) await replica.onChange({ playerId: ada.id, becomes: null });
    expect([await listOf(ben), await toldTo(ben)]).toEqual([
      ['Cat asking'],
      ['friend-request Cat'],
    ]);
    for (const { id } of [ben, cat]) expect(await pairs().load(pairId(ada.id, id))).toBeNull();
  });

  test('an account that takes a guest over has their blocks, and those against them', async () => {
    const gus = player('Gus', true);
    await ask(ada, ben);
    await Promise.all([block(ben, gus), block(gus, cat), block(gus, ada)]);
    for (const replica of replicas) await replica.onChange({ playerId: gus.id, becomes: ada });
    expect([await blocksOf(ada), await blocksOf(ben), await listOf(ben)]).toEqual([
      ['Cat'],
      ['Ada'],
      [],
    ]);
    expect((await replicas[0].blocking.blockedWith(gus.id)).size).toBe(0);
  });

  test('a pair without a tie is forgotten, and friends are not', async () => {
    await Promise.all([ask(ada, ben), ask(ada, cat)]);
    await ask(ben, ada);
    await part(cat, ada);
    time += 3_600_000;
    await tend();
    expect(await pairs().load(pairId(ada.id, cat.id))).toBeNull();
    expect(await listOf(ada)).toEqual(['Ben friend']);
  });
}
