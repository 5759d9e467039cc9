// What challenges do on any store, with two replicas and a clock that stands still until it is moved.
import { newChallengeSchema } from '@reverse-hangman/shared/contracts/challenge';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../engine/engine';
import { localHub } from '../../live/hub';
import { startNotices } from '../../notices/notices';
import { thinkingWorld } from '../../thinking/testing/world';
import { startChallenges } from '../challenges';
import { rank } from '../entrant';

const person = (id, guest = true) => ({ id, name: id, guest });
const resign = { type: 'resign' };

export function challengesContract(openStore) {
  let store, here, there, notices, time, told, ada, ben, maker;
  let tests = 0;
  const now = () => time;

  function replica(outboxes) {
    const world = thinkingWorld({ store: store.games, now });
    const tellHistory = async (code, { open }) => void told.set(code, open);
    const parts = {
      store: { ...store, ...outboxes },
      notices,
      tellHistory,
      engine: createEngine(world),
    };
    return startChallenges({ ...world, ...parts, rateLimited: false });
  }

  beforeAll(async () => {
    time = Date.now();
    told = new Map();
    store = await openStore();
    notices = startNotices(store.documents, localHub, now, thinkingWorld().logger);
    // Events are delivered on one replica at a time.
    here = replica();
    there = replica({
      outboxFor: () => ({ undelivered: async () => [] }),
      onMessage: () => undefined,
    });
  });
  beforeEach(() => {
    tests++;
    [ada, ben, maker] = ['ada', 'ben', 'maker'].map((name) => person(`${name}-${tests}`));
  });
  afterAll(async () => {
    await Promise.all([...here.jobs, ...there.jobs, notices.expiring].map((job) => job.stop()));
    await store.close();
  });

  const request = (words) =>
    newChallengeSchema.parse({ kind: 'hangman', words: words.map((word) => ({ word })) });
  const make = (...words) => here.make(maker, request(words), { address: 'a' });

  async function take({ code }, player, at = here) {
    const { challenge, entrant } = await at.find(code, player, 'a');
    return at.play.take(challenge, player, entrant && (await at.play.settled(challenge, entrant)));
  }

  async function play(challenge, player, letters) {
    const { gameId } = await take(challenge, player);
    for (const letter of letters) await here.engine.move(gameId, player, { type: 'guess', letter });
    return gameId;
  }

  const tableOf = async ({ code, wordCount }, at = there) =>
    rank((await at.tables.read(code)).rows, wordCount).map(({ entrant, points, played }) => [
      entrant.player.id,
      points,
      played,
    ]);
  const tableBecomes = (challenge, rows) =>
    eventually(async () => expect(await tableOf(challenge)).toEqual(rows));

  async function pass({ code }, ms) {
    time += ms;
    await here.upkeep.tend(code);
  }

  test('a double tap on two replicas makes one challenge, one row and one board', async () => {
    const sending = { key: 'tap', address: 'a' };
    const made = await Promise.all(
      [here, there].map((at) => at.make(maker, request(['cat']), sending)),
    );
    expect(made[1].code).toBe(made[0].code);
    time += dayMs;
    expect((await there.make(maker, request(['cat']), sending)).code).toBe(made[0].code);

    const boards = await Promise.all([here, there, here].map((at) => take(made[0], ada, at)));
    expect(new Set(boards.map(({ gameId }) => gameId)).size).toBe(1);
    expect(boards.filter(({ isNew }) => isNew)).toHaveLength(1);
    expect(await tableOf(made[0])).toEqual([[ada.id, 0, 0]]);
  });

  test('a score reaches the other replica unasked, and counts once however often it is written', async () => {
    const challenge = await make('cat', 'dog');
    expect(await tableOf(challenge)).toEqual([]);
    const game = await store.games.load(await play(challenge, ada, 'xcat'));
    await tableBecomes(challenge, [[ada.id, 5, 1]]);
    await Promise.all([here.play.score(game), there.play.score(game)]);
    await play(challenge, ada, 'dog');
    await tableBecomes(challenge, [[ada.id, 11, 2]]);
    await eventually(async () =>
      expect(await notices.of(maker.id)).toMatchObject([{ type: 'challenge-played', from: ada }]),
    );
  });

  test('two replicas give away the last places once, and a removal frees one', async () => {
    const challenge = await make('cat');
    const enter = (nth) =>
      [here, there][nth % 2].tables.enter(challenge.code, person(`p${nth}`), 'player');
    const outcomes = await Promise.allSettled(
      Array.from({ length: limits.challengePlayers + 20 }, (_player, nth) => enter(nth)),
    );
    const refusals = outcomes.flatMap(({ reason }) => reason?.code ?? []);
    expect(refusals).toEqual(Array(20).fill('room-full'));
    const table = await tableOf(challenge);
    expect(table).toHaveLength(limits.challengePlayers);

    await take(challenge, maker);
    await expect(take(challenge, ada)).rejects.toMatchObject({ code: 'room-full' });
    await there.managing.removePlayer(challenge, table[0][0]);
    expect((await take(challenge, ada)).isNew).toBe(true);
  });

  test('its time closes it, ends the boards in play, and is told to history', async () => {
    const challenge = await make('cat', 'dog');
    time += 29 * dayMs;
    await play(challenge, ada, 'c');
    await pass(challenge, dayMs);
    expect((await there.keeper.load(challenge.code)).status).toBe('closed');
    expect(await tableOf(challenge)).toEqual([[ada.id, 0, 1]]);
    await expect(take(challenge, ada)).rejects.toMatchObject({ code: 'wrong-phase' });
    await eventually(() => expect(told.get(challenge.code)).toBe(false));

    await pass(challenge, 400 * dayMs);
    await there.managing.edit(challenge, { status: 'open' });
    await eventually(() => expect(told.get(challenge.code)).toBe(true));
    await play(challenge, ada, 'dog');
    await tableBecomes(challenge, [[ada.id, 6, 2]]);
  });

  test('one that nobody played goes 30 days after it has closed', async () => {
    const challenge = await make('cat');
    await take(challenge, maker);
    await pass(challenge, 59 * dayMs);
    expect(await there.keeper.load(challenge.code)).not.toBeNull();
    await pass(challenge, dayMs);
    expect(await there.keeper.load(challenge.code)).toBeNull();
  });

  test('a board that has expired is given up, and not dealt again', async () => {
    const challenge = await make('cat');
    await here.managing.edit(challenge, { closesAt: new Date(time + 90 * dayMs).toISOString() });
    await play(challenge, ada, 'x');
    time += 31 * dayMs;
    await store.games.expire(time);
    await expect(take(challenge, ada)).rejects.toMatchObject({ code: 'wrong-phase' });
    expect(await tableOf(challenge)).toEqual([[ada.id, 0, 1]]);
  });

  test("an account goes on with the guest's board, and becomes the maker in a guest's place", async () => {
    const challenge = await make('cat', 'dog');
    await play(challenge, ada, 'cat');
    const gameId = await play(challenge, ada, 'd');
    const [heir, teacher] = [person('heir', false), person('teacher', false)];
    for (const change of [
      { playerId: ada.id, becomes: heir },
      { playerId: maker.id, becomes: teacher },
    ])
      for (const part of [here.engine, here, there]) await part.onChange(change);

    expect(await play(challenge, heir, 'og')).toBe(gameId);
    await tableBecomes(challenge, [['heir', 12, 2]]);
    expect((await here.keeper.load(challenge.code)).maker).toEqual(teacher);
    await take(challenge, teacher);
    expect(await tableOf(challenge)).toHaveLength(1);
  });

  test('a guest and an account that both played keep their rows, until the account is deleted', async () => {
    const challenge = await make('cat');
    await play(challenge, ada, 'cat');
    await play(challenge, ben, 'xcat');
    await here.onChange({ playerId: ada.id, becomes: ben });
    await tableBecomes(challenge, [
      [ada.id, 6, 1],
      [ben.id, 5, 1],
    ]);
    await here.onChange({ playerId: ben.id, becomes: null });
    expect(await tableOf(challenge)).toEqual([]);
  });

  test("a deleted maker's challenge leaves nothing behind", async () => {
    const challenge = await make('cat');
    const { code } = challenge;
    await here.engine.move((await take(challenge, ada)).gameId, ada, resign);
    const gameId = await play(challenge, ben, 'c');
    await there.onChange({ playerId: maker.id, becomes: null });

    expect((await here.engine.get(gameId, ben)).status).toBe('over');
    expect(JSON.stringify(await store.documents('challenge').load(code))).not.toMatch(
      /"cat"|maker-/,
    );
    await pass(challenge, 2 * dayMs);
    for (const name of ['challenge', 'entrant', 'roster'])
      expect((await store.documents(name).ids()).filter((id) => id.startsWith(code))).toEqual([]);
  });

  test('the computer plays every word', async () => {
    const { code } = await make('cat', 'dog', 'house', 'tree', 'water', 'elephant');
    await eventually(async () => expect((await there.keeper.load(code)).rehearseAt).toBeNull());
    const { words } = await there.keeper.load(code);
    for (const { computer } of words) expect(computer.outcome).toMatch(/solved|hanged/);
  });
}
