// The engine and the queue on a clock that the test moves, with the real store and word-service.
import { join } from 'node:path';
import { createTransport } from '@reverse-hangman/shared/client/transport';
import { unpack } from '@reverse-hangman/shared/node/packing';
import { host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../game-service/src/engine/engine';
import { seededRandom } from '../../game-service/src/games/random';
import { createChannel, createPresence, localHub } from '../../game-service/src/live/hub';
import { connectWordService } from '../../game-service/src/neighbours/word-service';
import { createQueue } from '../../game-service/src/queue/queue';
import { ticketsInMemory } from '../../game-service/src/queue/tickets';
import { openEmbeddedStore } from '../../game-service/src/store/embedded/store';
import think from '../../game-service/src/thinking/worker';
import { mockDictionary } from '../../word-service/src/testing/mock-dictionary';
import { startForTest } from '../../word-service/src/testing/start';
import { guesses, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';

const [ada, ben] = ['ada', 'ben'].map((id) => ({ id, name: id, guest: false }));
const noble = guesses('abdefghijmnpqrstuvw');
const tied = guesses('clabdefghijmnpqrsto');
const rock = { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
let time, store, wordService, world, engine, id;

const outside = await mockDictionary();
afterAll(() => outside.close());

beforeEach(async () => {
  const kit = testKit();
  const settings = { DICTIONARY_API_URL: outside.url, WIKTIONARY_API_URL: outside.url };
  wordService = await host(await startForTest(kit, settings), kit);
  const words = connectWordService(
    createTransport({ baseUrl: `${wordService.url}/internal`, token: kit.tokens.forService }),
  );
  time = 0;
  store = openEmbeddedStore(join(scratchFolder(), 'games.sqlite'));
  world = {
    store: store.games,
    hub: localHub,
    counters: kit.counters,
    words,
    think: async (thought) => think(thought),
    random: seededRandom(1),
    now: () => time,
    logger: kit.logger,
  };
  engine = createEngine(world);
});
afterEach(() => Promise.all([store.close(), wordService.close()]));

const game = () => engine.get(id, null);
const secondsLeft = async () => (Date.parse((await game()).deadline) - time) / 1000;

async function play(player, ...moves) {
  for (const move of moves.flat()) await engine.move(id, player, move);
}

async function wait(seconds) {
  for (let second = 0; second < seconds; second++) {
    time += 1000;
    await engine.timers.tick();
    await engine.timers.settled();
  }
}

async function sitDown(settings = {}) {
  const seats = [ada, ben].map((player) => ({ players: [player], computer: null }));
  ({ id } = await engine.start({
    kind: 'reverse-hangman',
    opponent: 'online',
    settings,
    seats,
  }));
}

describe('a clock', () => {
  beforeEach(() => sitDown());

  test('gives 90 s for a word and 30 s for each guess, and a refused move wins no time', async () => {
    expect(await secondsLeft()).toBe(90);
    await play(ada, word('clock'));
    await wait(20);
    await expect(play(ben, guesses('7'))).rejects.toThrow();
    await engine.suggest(id, ben, ['z']);
    expect(await secondsLeft()).toBe(10);
    await play(ben, guesses('z'));
    expect(await secondsLeft()).toBe(30);
  });

  test('is off on one device and against the computer', async () => {
    for (const opponent of ['local', 'computer']) {
      expect(
        (
          await engine.create(ada, {
            kind: 'reverse-hangman',
            opponent,
            level: 'easy',
            settings: {},
          })
        ).deadline,
      ).toBeNull();
    }
  });

  test('has the server pick the word of a late wordmaster, which counts as no choice of theirs', async () => {
    await wait(89);
    expect((await game()).view.phase).toBe('choosing');
    await wait(1);
    const { view } = await engine.get(id, ada);
    expect(view).toMatchObject({
      phase: 'guessing',
      secret: expect.stringMatching(/^\p{L}{4,}$/u),
    });

    await wait(30);
    await play(ben, { type: 'resign' });
    const [record] = await store.outbox.undelivered({ skip: 0, take: 1 });
    expect(record.rounds).toMatchObject([{ word: view.secret, wordmasterId: null }]);
    expect(unpack(Buffer.from(record.replay, 'base64')).moves[0]).toMatchObject({
      seat: 0,
      playerId: null,
      move: { type: 'timeout' },
    });
  });

  test.each([
    ['guessing', guesses('z'), [], 'hanged'],
    ['going on', [...noble, { type: 'continue' }], [], 'failed-clean-sweep'],
    ['deciding', noble, [], 'noble-sweep'],
    ["a tiebreak with the guesser's throw in", [...tied, rock], [], 'sweep'],
    ["a tiebreak with the wordmaster's throw in", tied, [rock], 'hanged'],
  ])('that runs out in %s ends the round', async (_phase, bens, adas, outcome) => {
    await play(ada, word('clock'));
    await play(ben, bens);
    await wait(29);
    await play(ada, adas);
    await wait(1);
    expect((await game()).view.rounds).toMatchObject([{ outcome, timedOut: true }]);
  });

  test('is not kept waiting by moves that stand in line before it', async () => {
    await wait(89);
    time += 1000;
    await expect(play(ada, word('clock'))).rejects.toMatchObject({ code: 'not-your-turn' });
    expect((await game()).view.phase).toBe('guessing');
  });

  test('tosses a coin for a tiebreak in which neither side moved', async () => {
    const outcomes = new Set();
    for (let match = 0; match < 8; match++) {
      await play(ada, word('clock'));
      await play(ben, tied);
      await wait(30);
      outcomes.add((await game()).view.rounds[0].outcome);
      await play(ada, { type: 'resign' });
      await sitDown();
    }
    expect(outcomes).toEqual(new Set(['sweep', 'hanged']));
  });

  test('forfeits the match on the second time in a row, but not with a move in between', async () => {
    await play(ada, word('clock'));
    await wait(30);
    await play(ben, word('house'));
    await play(ada, guesses('hou'), word('clock'));
    await wait(30);
    expect((await game()).status).toBe('playing');
    await wait(90);
    expect(await game()).toMatchObject({
      deadline: null,
      result: { winners: [0], reason: 'timeout' },
    });
  });

  test.each([
    ['a restart', () => (engine = createEngine(world))],
    ['the server slept', () => undefined],
  ])('that is overdue after %s starts afresh, once', async (_cause, comeBack) => {
    await play(ada, word('clock'));
    time += 600_000;
    comeBack();
    await wait(1);
    expect([(await game()).version, await secondsLeft()]).toEqual([1, 30]);
    await wait(30);
    expect((await game()).view.rounds).toHaveLength(1);
  });

  test('for choosing waits while words cannot be checked', async () => {
    await wait(80);
    await wordService.close();
    await expect(play(ada, word('clock'))).rejects.toMatchObject({ code: 'service-unavailable' });
    expect(await secondsLeft()).toBe(90);
    await wait(300);
    expect(await game()).toMatchObject({ version: 0, status: 'playing' });
  });
});

describe("the computer's reply", () => {
  const create = () =>
    engine.create(ada, {
      kind: 'reverse-hangman',
      opponent: 'computer',
      level: 'easy',
      settings: {},
    });

  async function cutShort() {
    ({ id } = await create());
    const dying = createEngine({ ...world, think: () => Promise.reject(new Error('killed')) });
    const { version } = await dying.move(id, ada, word('clock'));
    expect(version).toBe(1);
  }

  test('that a dead replica owed is made by one whose socket watches the game', async () => {
    await cutShort();
    let catchUp;
    const channel = (_name, current) => ((catchUp = current), createChannel());
    const { timers } = createEngine({ ...world, hub: { ...localHub, channel } });
    time += 7000;
    await catchUp(id);
    await timers.settled();
    expect((await store.games.load(id)).version).toBeGreaterThan(1);
  });

  test('that two replicas take up at once is given by both in full', async () => {
    await cutShort();
    const [one, other] = await Promise.all(
      [engine, createEngine(world)].map((replica) => replica.get(id, ada)),
    );
    expect(one).toEqual(other);
    expect(one.toMove).toEqual(one.yourSeats);
  });
});

describe('the queue', () => {
  let queue, presence;
  const enqueue = (rating) =>
    queue.join(
      { player: { id: String(rating), name: 'Somebody', guest: false } },
      'reverse-hangman',
    );
  const statusAt = async (seconds, rating) => {
    time = seconds * 1000;
    await queue.tick();
    return queue.status(String(rating));
  };
  beforeEach(() => {
    presence = createPresence();
    queue = createQueue({
      ...world,
      engine,
      ratingOf: Number,
      isBlocked: async () => false,
      hasEnded: ({ player }) => player.id === '1313',
      events: createChannel(),
      tickets: ticketsInMemory(),
      awakeSince: async () => 0,
      presence,
    });
  });

  test('widens with waiting, and offers the computer meanwhile', async () => {
    for (const rating of [1200, 1800]) {
      presence.enter(String(rating), 'socket');
      await enqueue(rating);
    }
    expect(await statusAt(19, 1200)).toMatchObject({ status: 'waiting', offerComputer: false });
    expect(await statusAt(24, 1200)).toMatchObject({ status: 'waiting', offerComputer: true });
    expect(await statusAt(25, 1200)).toMatchObject({ status: 'matched' });
  });

  test('drops a player who has stopped asking, and pairs nobody with them', async () => {
    await enqueue(1500);
    expect((await statusAt(14, 1500)).status).toBe('waiting');
    time = 30_000;
    await enqueue(1501);
    expect([(await statusAt(30, 1500)).status, (await statusAt(30, 1501)).status]).toEqual([
      'idle',
      'waiting',
    ]);
  });

  test('drops a player whose token has ended', async () => {
    await Promise.all([enqueue(1313), enqueue(1314)]);
    expect([(await statusAt(0, 1313)).status, (await statusAt(0, 1314)).status]).toEqual([
      'idle',
      'waiting',
    ]);
  });

  test('takes a cancellation that comes hard on the heels of the join', async () => {
    await Promise.all([enqueue(1500), queue.leave('1500')]);
    expect((await statusAt(0, 1500)).status).toBe('idle');
  });

  test('draws the seats by lot', async () => {
    for (let rating = 1000; rating < 1020; rating++) await enqueue(rating);
    await queue.tick();
    const games = await Promise.all(
      [0, 2, 4, 6, 8, 10, 12, 14].map((step) => store.games.onlineGameOf(String(1000 + step))),
    );
    expect(new Set(games.map(({ seats }) => seats[0].players[0].id % 2))).toEqual(new Set([0, 1]));
  });
});
