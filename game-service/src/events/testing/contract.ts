import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { eventually, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { createEngine } from '../../engine/engine';
import { resultOf } from '../../engine/status';
import { thinkingWorld } from '../../thinking/testing/world';
import { subscribe } from '../subscribe';
import { startTally } from './tally';

export const [ada, ben, cy] = ['Ada', 'Ben', 'Cy'].map((name, at) => ({
  id: `player-${at}`,
  name,
  guest: true,
}));
const { logger } = testKit();

/** A game between two, which the second resigns. */
export async function playOnce(engine, players, origin = null) {
  const seats = players.map((player) => ({ players: [player], computer: null }));
  const table = { kind: 'rock-paper-scissors', opponent: 'online', settings: {}, seats, origin };
  const { id } = await engine.start(table);
  await engine.move(id, players[1], { type: 'resign' });
  return id;
}

/** Gives the ids of the games whose end was acknowledged before the kill. */
async function playUntilKilled(env) {
  const script = 'game-service/src/events/testing/play-until-killed.ts';
  const child = spawn(process.execPath, ['--import', 'tsx', script], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(child, 'close');
  const ids = [];
  for await (const id of createInterface(child.stdout))
    if (ids.push(id) === 20) child.kill('SIGKILL');
  expect(await closed).toEqual([null, 'SIGKILL']);
  return ids;
}

/**
 * What a subscriber can count on. `newPlace` gives a way to `open` one and the same store again,
 * and the `env` with which another process finds it.
 */
export function subscriberContract(newPlace) {
  let open, env, store, engine, jobs;

  async function start() {
    store = await open();
    engine = createEngine(thinkingWorld({ store: store.games }));
    jobs = [];
  }
  async function stop() {
    await Promise.all(jobs.map((job) => job.stop()));
    await store.close();
  }
  beforeEach(async () => {
    ({ open, env } = await newPlace());
    await start();
  });
  afterEach(stop);

  function listen(name, { handle = () => undefined, ...terms } = {}) {
    const heard = [];
    const hear = async (event) => {
      await handle(event);
      heard.push(event);
    };
    jobs.push(
      subscribe(store, logger, { name, types: ['begun', 'turn', 'ended'], ...terms, handle: hear }),
    );
    return heard;
  }

  test('a game tells of its start, of each change of turn and of its end, and of no word or name', async () => {
    const heard = listen('all');
    const seats = [ada, ben].map((player) => ({ players: [player], computer: null }));
    const origin = { type: 'tournament', id: 'spring' };
    const { id } = await engine.start({
      kind: 'reverse-hangman',
      opponent: 'online',
      settings: {},
      seats,
      origin,
    });
    await engine.move(id, ada, { type: 'word', word: 'clock' });
    for (const letter of 'abd') await engine.move(id, ben, { type: 'guess', letter });
    await engine.move(id, ben, { type: 'resign' });

    const about = { gameId: id, origin, playerIds: [[ada.id], [ben.id]] };
    await eventually(() =>
      expect(heard).toMatchObject([
        { ...about, type: 'begun' },
        { ...about, type: 'turn', seats: [0], deadline: expect.any(Number) },
        { ...about, type: 'turn', seats: [1] },
        { ...about, type: 'ended', result: { winners: [0], reason: 'resignation' } },
      ]),
    );
    expect(JSON.stringify(heard)).not.toMatch(/"clock"|Ada|Ben/);
  });

  test('only the events that a subscriber wants are stored for it', async () => {
    const heard = listen('picky', { types: ['ended'], origin: 'tournament' });
    await playOnce(engine, [ada, ben]);
    const gameId = await playOnce(engine, [ada, ben], { type: 'tournament', id: 'spring' });
    await eventually(() => expect(heard).toMatchObject([{ gameId, type: 'ended' }]));
  });

  test('an event that fails holds up the rest of its game, but no other game or subscriber', async () => {
    let broken = { type: 'broken', id: '' };
    const flaky = listen('flaky', {
      handle({ type, origin }) {
        if (type === 'turn' && broken && origin) throw new Error('down');
      },
    });
    const sound = listen('sound');
    const [first, second] = [
      await playOnce(engine, [ada, ben], broken),
      await playOnce(engine, [ada, ben]),
    ];
    const typesOf = (id) => flaky.filter(({ gameId }) => gameId === id).map(({ type }) => type);
    await eventually(() => expect([sound.length, typesOf(second).length]).toEqual([6, 3]));
    expect([typesOf(first), (await store.counts()).undelivered]).toEqual([['begun'], 2]);

    broken = null;
    await eventually(() => expect(typesOf(first)).toEqual(['begun', 'turn', 'ended']));
  });

  test("a feature counts each player's games, also those that a restart kept it from hearing of", async () => {
    let tally = startTally(store, logger);
    await playOnce(engine, [ada, ben]);
    await eventually(async () => expect(await tally.gamesOf(ben.id)).toBe(1));
    await tally.stop();
    await playOnce(engine, [ada, cy]);
    await playOnce(engine, [ben, ada]);
    await stop();

    await start();
    jobs.push((tally = startTally(store, logger)));
    await eventually(async () =>
      expect(await Promise.all([ada, ben, cy].map(({ id }) => tally.gamesOf(id)))).toEqual([
        3, 2, 1,
      ]),
    );
  });

  test.each(['running', 'stalled'])(
    'after kill -9, a feature that was %s counts every finished game once',
    async (state) => {
      await stop();
      const acknowledged = await playUntilKilled({ ...env, PLAYER: ada.id, TALLY: state });
      await start();
      const games = await Promise.all((await store.games.gamesOf(ada.id)).map(store.games.load));
      const finished = games.filter(resultOf).map(({ id }) => id);
      expect(finished).toEqual(expect.arrayContaining(acknowledged));

      const tally = startTally(store, logger);
      jobs.push(tally);
      await eventually(async () => expect(await tally.gamesOf(ada.id)).toBe(finished.length));
    },
  );
}
