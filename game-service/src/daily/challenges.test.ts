import { createEngine } from '../engine/engine';
import { ada, openSite } from '../rooms/testing/site';
import { thinkingWorld } from '../thinking/testing/world';
import { createChallenges } from './challenges';
import { createStarter } from './starter';

const site = openSite();
afterAll(() => site.close());

test("an account that takes over a guest has the guest's try, and gets no second", async () => {
  const english = { kind: 'reverse-hangman', dictionary: 'en' };
  const world = thinkingWorld({ store: site.store.games, now: site.here.now });
  const start = createStarter({ ...world, engine: createEngine(world) });
  const challenges = createChallenges({
    ...world,
    standingOf: async () => ({ streakBefore: 0, counted: false, results: [] }),
  });
  const account = { id: 'dee', name: 'Dee', guest: false };
  const { id } = (await start(english, '2026-01-01', ada)).game;
  await site.here.engine.onChange({ playerId: ada.id, becomes: account });

  expect(await challenges.today(english, account)).toMatchObject({ status: 'playing', gameId: id });
  expect(await start(english, '2026-01-01', account)).toMatchObject({ game: { id }, isNew: false });
  expect((await challenges.today({ ...english, dictionary: 'de' }, account)).status).toBe('open');
  await site.pass(36 * 3_600_000);
  expect((await challenges.today(english, account)).status).toBe('open');
});
