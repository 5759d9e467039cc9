// Races on a clock that the test moves, with the real store and word-service.
import { join } from 'node:path';
import { createTransport } from '@reverse-hangman/shared/client/transport';
import { levels } from '@reverse-hangman/shared/games/levels';
import { host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../game-service/src/engine/engine';
import { computerMove } from '../../game-service/src/games/hashi/computer';
import { seededRandom } from '../../game-service/src/games/random';
import { localHub } from '../../game-service/src/live/hub';
import { connectWordService } from '../../game-service/src/neighbours/word-service';
import { openEmbeddedStore } from '../../game-service/src/store/embedded/store';
import think from '../../game-service/src/thinking/worker';
import { startForTest } from '../../word-service/src/testing/start';
import { guesses, word } from '../testing/players';
import { scratchFolder } from '../testing/processes';

const [ada, ben, cy] = ['ada', 'ben', 'cy'].map((id) => ({ id, name: id, guest: false }));
const boardId = '7x7m2:2b2b3g2e5g3e5g2b2b4';
const kit = testKit();
const wordService = await host(await startForTest(kit, { DICTIONARY_API_URL: 'off' }), kit);
let time, store, world, engine, id;

beforeEach(() => {
  time = 0;
  store = openEmbeddedStore(join(scratchFolder(), 'games.sqlite'));
  world = {
    store: store.games,
    hub: localHub,
    counters: kit.counters,
    words: connectWordService(
      createTransport({ baseUrl: `${wordService.url}/internal`, token: kit.tokens.forService }),
    ),
    think: async (thought) => think(thought),
    derive: () => Buffer.alloc(32),
    random: seededRandom(1),
    now: () => time,
    logger: kit.logger,
  };
  engine = createEngine(world);
});
afterEach(() => store.close());
afterAll(() => wordService.close());

const game = (player = null) => engine.get(id, player);
const secondsLeft = async () => (Date.parse((await game()).deadline) - time) / 1000;
const progress = async () => (await game()).view.racers.map((racer) => racer.progress);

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

/** Each seat is a level of the computer, or a list of players. */
async function sitDown(opponent, holders, settings, kind = 'hashi') {
  const seats = holders.map((holder) =>
    levels.includes(holder)
      ? { players: [], computer: holder }
      : { players: holder, computer: null },
  );
  ({ id } = await engine.start({ kind, opponent, settings, seats }));
}

test('a game alone has no clock', async () => {
  await sitDown('none', [[ada]], { boardId });
  expect(await game()).toMatchObject({ deadline: null, view: { phase: 'playing' } });
});

test.each([
  ['online', [ben]],
  ['computer', 'easy'],
])('a race (%s) counts down and ends at its limit, with no miss', async (opponent, other) => {
  await sitDown(opponent, [[ada], other], { boardId, timeLimitSeconds: 20 });
  expect(await secondsLeft()).toBe(3);
  await wait(8);
  await play(ada, computerMove((await game(ada)).view));
  expect(await secondsLeft()).toBe(15);
  await wait(15);
  expect(await game()).toMatchObject({ status: 'over', deadline: null, missed: [0, 0] });
});

test('computers race each at its own pace, which no move of a person hurries or puts off', async () => {
  await sitDown('online', [[ada], ...levels], { width: 7, difficulty: 'easy' });
  await wait(3);
  expect(await progress()).toEqual([0, 0, 0, 0, 0]);
  while ((await progress())[1] < 100) {
    await play(ada, { type: 'restart' });
    await wait(1);
  }
  const { racers, islands } = (await game()).view;
  expect(racers.map(({ place }) => place)).toEqual([null, 4, 3, 2, 1]);
  expect(racers[4].timeMs / islands.length).toBeGreaterThan(1000);
});

test('against the computer, a move gets no reply at once', async () => {
  await sitDown('computer', [[ada], 'expert'], { boardId });
  await wait(3);
  expect(await engine.move(id, ada, { type: 'restart' })).toMatchObject({
    version: 2,
    steps: [],
  });
});

test('a computer that is slow to think holds up neither a racer nor the clock', async () => {
  let answer;
  const slow = new Promise((resolve) => (answer = resolve));
  await sitDown('computer', [[ada], 'expert'], { boardId, timeLimitSeconds: 10 });
  await wait(3);
  engine = createEngine({ ...world, think: (thought) => slow.then(() => think(thought)) });
  for (let second = 0; second < 10; second++) {
    await play(ada, { type: 'restart' });
    time += 1000;
    await engine.timers.tick();
  }
  answer();
  await engine.timers.settled();
  expect([(await game()).result, await progress()]).toEqual([
    { winners: [], reason: 'draw' },
    [0, 0],
  ]);
});

test.each([100, 5000, -5000])(
  'after an outage of %i s, a race has all its time left, and the computer goes on',
  async (away) => {
    time = 10_000_000;
    await wait(1);
    await sitDown('computer', [[ada], 'expert'], { boardId });
    await wait(3);
    time += away * 1000;
    engine = createEngine(world);
    await wait(20);
    expect(await secondsLeft()).toBe(580);
    expect((await progress())[1]).toBeGreaterThan(0);
  },
);

test("an outage is no part of a board's time", async () => {
  await sitDown('none', [[ada]], { boardId });
  await wait(60);
  time += 3_600_000;
  while ((await game(ada)).status === 'playing')
    await play(ada, computerMove((await game(ada)).view));
  expect((await game(ada)).view.racers[0].timeMs).toBe(60_000);
});

describe('a Hashi tiebreak', () => {
  const settings = { rounds: 2, tiebreaker: 'hashi' };
  const tied = guesses('clabdefghijmnpqrsto');
  const nextBridge = async (player) => ({
    type: 'tiebreak',
    move: computerMove((await game(player)).view.tiebreak.view),
  });

  async function tie(guessers) {
    await sitDown('online', [[ada], guessers], settings, 'reverse-hangman');
    await play(ada, word('clock'));
    await play(ben, tied);
    expect((await game(ben)).view.tiebreak.view).toMatchObject({ boardId: null, islands: [] });
  }

  test("is raced by a team's champion, and the first solution settles the round", async () => {
    await tie([ben, cy]);
    await play(ben, { type: 'champion', playerId: 'cy' });
    await wait(3);
    await expect(play(ben, await nextBridge(ben))).rejects.toMatchObject({ code: 'not-your-turn' });
    while ((await game()).view.tiebreak) await play(cy, await nextBridge(cy));
    expect((await game()).view.rounds).toMatchObject([
      { outcome: 'sweep', timedOut: false, tiebreak: { view: { width: 7, difficulty: 'easy' } } },
    ]);
  });

  test('goes to the most correct bridges after 180 s', async () => {
    await tie([ben]);
    await wait(3);
    await play(ada, await nextBridge(ada));
    expect(await secondsLeft()).toBe(180);
    await wait(180);
    expect(await game()).toMatchObject({
      missed: [0, 0],
      view: { rounds: [{ outcome: 'hanged' }] },
    });
  });

  test('and then to a coin', async () => {
    const outcomes = new Set();
    for (let toss = 0; toss < 20 && outcomes.size < 2; toss++) {
      await tie([ben]);
      await wait(183);
      outcomes.add((await game()).view.rounds[0].outcome);
      await play(ada, { type: 'resign' });
    }
    expect(outcomes).toEqual(new Set(['sweep', 'hanged']));
  });

  test("that the computer wins is followed by the computer's word, with nobody asking", async () => {
    await sitDown('computer', [[ada], 'expert'], settings, 'reverse-hangman');
    const scripted = [...tied];
    engine = createEngine({
      ...world,
      think: async (task) => (task.question.about === 'move' && scripted.shift()) || think(task),
    });
    await play(ada, word('clock'));
    await wait(60);
    expect((await store.games.load(id)).state.stage.phase).toBe('guessing');
    expect(await game()).toMatchObject({
      deadline: null,
      view: { rounds: [{ outcome: 'sweep' }] },
    });
  });
});
