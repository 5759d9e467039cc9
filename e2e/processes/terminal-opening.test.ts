import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataWith, homeWith, playPiped, savedFolderIn } from '../testing/terminal';
import { freePort } from '../../scripts/free-port.js';
import { startServer } from '../testing/processes';

test('letters after + are played up to the first hit, = keeps them, and + plays them again', async () => {
  const server = await startServer({
    DATA_DIR: dataWith({ clock: ['clock'] }),
    PORT: await freePort(),
  });
  const home = homeWith({ dictionary: 'clock', level: 'expert' });
  const play = async (...lines) => {
    const you = playPiped(['reverse-hangman', '--server', server.url], { home });
    expect(await you.finish('clock', ...lines)).toBe(0);
    return you.output;
  };

  const first = await play('+v7', '+vblw', '=', '+');
  expect(first).toMatch(
    /no letter of this alphabet[^]*16 to go[^]*L is in the word[^]*your opening: vbl[^]*opening is over/,
  );
  const saved = JSON.parse(readFileSync(join(savedFolderIn(home), 'options.json'), 'utf8'));
  expect(saved.openings).toEqual({ en: 'vbl' });
  expect(await play('+')).toMatch(/16 to go[^]*L is in the word/);
});
