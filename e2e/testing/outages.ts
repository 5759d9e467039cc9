import { dayMs } from '@reverse-hangman/shared/games/daily';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { clockAhead } from './clock';
import { word } from './players';
import { scratchFolder, startServer } from './processes';
import { begin, guests } from './sockets';

/** Kills a server during a move and a race, and starts it again as if more time had passed. */
export async function expectOutagesToCostNoTime(settings = {}, afterKill = () => undefined) {
  const env = { DATA_DIR: scratchFolder(), ...settings };
  let server = await startServer(env);
  const [ada, ben, cy] = await guests(server.url, 'Ada', 'Ben', 'Cy');
  const { game } = await begin([ada, ben], { settings: { moveSeconds: 30 } });
  await ada.play(game, word('clock'));
  const { id } = await cy.start({
    kind: 'hashi',
    opponent: 'computer',
    level: 'easy',
    settings: { timeLimitSeconds: 600 },
  });
  await eventually(async () => expect((await cy.game(id)).view.phase).toBe('playing'));

  for (const aheadMs of [20_000, 100 * dayMs, 200_000]) {
    await server.kill('SIGKILL');
    await afterKill();
    const startedAt = Date.now() + aheadMs;
    server = await startServer({ ...env, ...clockAhead(aheadMs) });
    ada.url = cy.url = server.url;
    const secondsLeft = async (player, gameId) =>
      (Date.parse((await player.game(gameId)).deadline) - startedAt) / 1000;

    await eventually(async () => {
      expect(Math.abs((await secondsLeft(ada, game.id)) - 45)).toBeLessThanOrEqual(15);
      expect(Math.abs((await secondsLeft(cy, id)) - 600)).toBeLessThan(60);
    });
  }
  expect(await ada.game(game.id)).toMatchObject({ version: 1, missed: [0, 0] });
  await server.kill();
}
