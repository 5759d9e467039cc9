import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../testing/processes';
import { playInTerminal, playPiped } from '../testing/terminal';

test('Ctrl-C cleans up where a signal to oneself runs no handler, as on Windows', async () => {
  const code = 'process.kill = () => process.reallyExit(1)';
  const env = { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
  const you = playInTerminal(['villain'], { env });
  await you.sees('a word to guess');
  expect(await you.quit()).toBe(130);
});

test("the terminal's own games, once damaged, are given up by deleting the folder that it names", async () => {
  const env = { DATA_DIR: scratchFolder() };
  const folder = join(env.DATA_DIR, 'terminal', '1');
  expect(await playPiped([], { env }).finish()).toBe(0);

  writeFileSync(join(folder, 'history.sqlite'), '');
  const refused = playPiped([], { env });
  expect(await refused.finish()).toBe(1);
  expect(refused.output).toContain(`${folder} are damaged; delete that folder`);

  rmSync(folder, { recursive: true });
  expect(await playPiped([], { env }).finish()).toBe(0);
});
