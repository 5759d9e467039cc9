import { guest, guesses, visitor, word } from '../testing/players';
import { run, scratchFolder, testSettings } from '../testing/processes';
import { watch } from '../testing/sockets';

const node = process.env.NODE24_PATH ?? process.execPath;

async function outputOf(...args) {
  const program = run(node, args);
  expect([await program.closed, program.stderr]).toEqual([0, '']);
  return program.stdout;
}

test('on Node 24 the built server plays a match, and warns of nothing', async () => {
  if (!(await outputOf('--version')).startsWith('v24.'))
    throw new Error('Run this on Node 24, or give its path in NODE24_PATH.');
  const settings = { ...testSettings, DATA_DIR: scratchFolder() };
  const server = run(node, ['dist/cli.js', 'serve'], settings);
  const [, url] = await server.prints(/is ready at (http\S+?)\/?\n/);

  expect(await outputOf('scripts/play-match.js', url)).toContain('is in the history');

  // What a match leaves out: Hunspell's WebAssembly, the lists' worker, scrypt and the socket.
  const ada = await guest(url);
  const german = await ada.start({ settings: { rounds: 2, dictionary: 'de' } });
  expect((await ada.play(german, word('Häuser'), guesses('x'))).view.guessed).toEqual(['x']);
  await ada.post('/dictionaries', 'planet\ncomet').expect(201);
  await visitor(url).post('/accounts', { name: 'Grace', password: 'long enough' }).expect(201);
  await watch(ada, { rooms: true });

  expect([await server.kill(), server.stderr]).toEqual([0, '']);
});
