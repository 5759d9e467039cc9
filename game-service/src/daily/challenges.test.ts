import { createEngine } from '../engine/engine';
import { ada, openSite } from '../rooms/testing/site';
import { thinkingWorld } from '../thinking/testing/world';
import { createChallenges } from './challenges';

const site = openSite();
afterAll(() => site.close());

test("an account that takes over a guest has the guest's try, and gets no second", async () => {
  const kind = 'reverse-hangman';
  const world = thinkingWorld({ store: site.store.games, now: site.here.now });
  const challenges = createChallenges({
    ...world,
    engine: createEngine(world),
    standingOf: async () => ({ streakBefore: 0, counted: false, results: [] }),
  });
  const account = { id: 'dee', name: 'Dee', guest: false };
  const { id } = (await challenges.start(kind, ada)).game;
  await site.here.engine.onChange({ playerId: ada.id, becomes: account });

  expect(await challenges.today(kind, account)).toMatchObject({ status: 'playing', gameId: id });
  expect(await challenges.start(kind, account)).toMatchObject({ game: { id }, isNew: false });
  expect((await challenges.today('hangman', account)).status).toBe('open');
  await site.pass(36 * 3_600_000);
  expect((await challenges.today(kind, account)).status).toBe('open');
});
