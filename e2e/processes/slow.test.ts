import { join } from 'node:path';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { command, succeeds } from '../testing/backups';
import { clockAhead } from '../testing/clock';
import { guesses } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { beginSlowly, letDaysPass, slowNoticesOf } from '../testing/slow';
import { begin, guests } from '../testing/sockets';

test('a slow clock outlives kills, long outages and a restore, warns, and then runs out', async () => {
  const env = { DATA_DIR: scratchFolder() };
  let server = await startServer(env);
  let aheadMs = 0;
  const [ada, ben] = await guests(server.url, 'Ada', 'Ben');
  const game = await beginSlowly(ada, ben);
  await begin([ada, ben]);
  await ben.play(game, guesses('z'));

  async function killFor({ outageDays, playedDays }) {
    await server.kill('SIGKILL');
    await letDaysPass(env, playedDays);
    aheadMs += outageDays * dayMs;
    server = await startServer({ ...env, ...clockAhead(aheadMs) });
    ada.url = ben.url = server.url;
  }
  const daysLeft = async () =>
    (Date.parse((await ben.game(game.id)).deadline) - Date.now() - aheadMs) / dayMs;
  const isTold = (player, notices) =>
    eventually(async () => expect(await slowNoticesOf(player)).toMatchObject(notices));

  await killFor({ outageDays: 5, playedDays: 1 });
  expect(await daysLeft()).toBeCloseTo(2);
  await isTold(ben, [{ type: 'your-turn', gameId: game.id, from: { name: 'Ada' } }]);
  expect(await slowNoticesOf(ada)).toEqual([]);
  expect((await ben.get('/games?turn=mine')).body.items).toMatchObject([{ id: game.id, days: 3 }]);

  const backup = join(scratchFolder(), 'site.backup');
  expect(await command(env, 'backup', backup)).toEqual(succeeds(/^Backed up/));
  env.DATA_DIR = scratchFolder();
  expect(await command(env, 'restore', backup)).toEqual(succeeds(/^Restored/));
  await killFor({ outageDays: 4, playedDays: 1.5 });
  expect(await daysLeft()).toBeCloseTo(0.5);
  await isTold(ben, [{ type: 'time-low' }, { type: 'your-turn' }]);

  await killFor({ outageDays: 0, playedDays: 0.51 });
  await isTold(ben, [{ type: 'game-over', outcome: 'loss' }]);
  await isTold(ada, [{ type: 'game-over', outcome: 'win' }]);
  const result = { winners: [0], reason: 'timeout' };
  await eventually(async () =>
    expect((await ada.get(`/history/${game.id}`)).body).toMatchObject({ days: 3, result }),
  );
});
