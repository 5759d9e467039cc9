import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { serveHere } from '../testing/server';
import { dataWith, homeWith, playInTerminal, playPiped, savedFolderIn } from '../testing/terminal';

const server = await serveHere({ DATA_DIR: dataWith({ clock: ['clock'] }) });
const options = { dictionary: 'clock', level: 'expert' };
const match = ['reverse-hangman', '--server', server.url];

async function outputOf(args, home, ...lines) {
  const you = playPiped(args, { home });
  expect(await you.finish(...lines)).toBe(0);
  return you.output;
}

const openingsIn = (home) =>
  JSON.parse(readFileSync(join(savedFolderIn(home), 'options.json'), 'utf8')).openings;

test('letters after + are played up to the first hit, = keeps them, and + plays them again', async () => {
  const home = homeWith(options);
  expect(await outputOf(match, home, 'clock', '+v7', '+vblw', '=', '+')).toMatch(
    /no letter of this alphabet[^]*16 to go[^]*L is in the word[^]*your opening: vbl[^]*opening is over/,
  );
  expect(openingsIn(home)).toEqual({ en: 'vbl' });
  expect(await outputOf(match, home, 'clock', '+')).toMatch(/16 to go[^]*L is in the word/);
});

test('the options set an opening', async () => {
  const home = homeWith(options);
  await outputOf(match.slice(1), home, '9', '10', 'Z Q x');
  expect(openingsIn(home)).toEqual({ en: 'zqx' });
});

test('on a screen the letters are shown in turn, and a key stops them', async () => {
  const you = playInTerminal(match, { options });
  await you.answer('Pick a secret word', 'clock');
  await you.answer('Any key skips ahead.', '');
  await you.answer('Press Enter to go on.', '');
  await you.answer('+ quick opening', '+abdefghijmnpqrstuvw');
  await you.answer('Any key stops.', '');
  await you.answer('+ quick opening', '+abdefghijmnpqrstuvw');
  await you.sees(/ 1 to go[^]*\/ menu/);
  expect(await you.quit('/\r2\r0\r0\r')).toBe(0);
});
