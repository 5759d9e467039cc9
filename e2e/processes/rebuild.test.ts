import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { guest } from '../testing/players';
import { runEntry, scratchFolder, startServer } from '../testing/processes';

const rebuild = (DATA_DIR) => runEntry(['dist/cli.js', 'stats', 'rebuild'], { DATA_DIR });

test('stats rebuild runs beside the server, which goes on counting', async () => {
  const DATA_DIR = scratchFolder();
  const ada = await guest((await startServer({ DATA_DIR })).url);
  async function playUpTo(games) {
    await ada.finish(await ada.start());
    await eventually(async () =>
      expect(
        (await ada.get(`/stats/summary`)).body.items.reduce((sum, day) => sum + day.games, 0),
      ).toBe(games),
    );
  }
  await playUpTo(1);

  const command = rebuild(DATA_DIR);
  expect([await command.closed, command.stderr]).toEqual([0, '']);
  expect(command.stdout).toMatch(/^Rebuilt the statistics from 1 game in .*, in [\d.]+ s\.\n$/);
  await playUpTo(2);
});

test('stats rebuild refuses a folder that holds no history', async () => {
  const command = rebuild(scratchFolder());
  expect([await command.closed, command.stderr]).toEqual([
    1,
    expect.stringMatching(/holds no history; set DATA_DIR/),
  ]);
});
