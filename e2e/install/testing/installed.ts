import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import supertest from 'supertest';
import { guest, guesses, word } from '../../testing/players';
import { run, scratchFolder } from '../../testing/processes';

/** The host's own environment, without what `npm run` has added for this project. */
const environment = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)|^NODE_ENV$/.test(name),
  ),
);

// Building from git runs Prisma's install script, which would download an engine that is not used.
environment.PRISMA_SCHEMA_ENGINE_BINARY = process.execPath;
environment.CHECKPOINT_DISABLE = '1';
// As from npm 12 on.
environment.npm_config_allow_git = 'none';

async function outputOf(command, args, env) {
  const program = run(command, args, env);
  if ((await program.closed) !== 0) throw new Error(`${command} failed:\n${program.stderr}`);
  return program.stdout;
}

export const npm = (...args) =>
  outputOf('npm', [...args, '--no-audit', '--no-fund', '--prefer-offline'], environment);

/** Each installs a package far from the checkout, and gives the path of its command. */
export const ways = {
  async globally(...source) {
    const prefix = scratchFolder();
    await npm('install', '--global', '--prefix', prefix, ...source);
    return `${prefix}/bin/reverse-hangman`;
  },
  async 'as a dependency'(...source) {
    const prefix = scratchFolder();
    await npm('install', '--prefix', prefix, ...source);
    return `${prefix}/node_modules/.bin/reverse-hangman`;
  },
};

/** Uses each part that loads files of its own: workers, dictionaries, databases and the website. */
export async function expectToPlay(command) {
  const settings = { PORT: '0', DICTIONARY_API_URL: 'off', DATA_DIR: scratchFolder() };
  const server = run('sh', ['-c', 'cd "$DATA_DIR" && exec "$0" serve', command], settings);
  const [, url] = await server.prints(/is ready at (http\S+?)\/?\n/);
  const ada = await guest(url);

  const match = await ada.start({ opponent: 'computer' });
  // On a busy machine the computer may run out of time. It goes on when the game is loaded.
  await eventually(async () => ada.finish(await ada.game(match.id)));
  await eventually(() => ada.get(`/history/${match.id}`).expect(200));

  const german = await ada.start({ settings: { rounds: 2, dictionary: 'de' } });
  expect((await ada.play(german, word('Häuser'), guesses('x'))).view.guessed).toEqual(['x']);
  await ada.post('/dictionaries', 'planet\ncomet').expect(201);

  const hashi = await ada.start({ kind: 'hashi', opponent: 'none', settings: {} });
  const solved = await outputOf(command, ['hashi', 'solve', hashi.view.boardId, '--json']);
  const moves = JSON.parse(solved).bridges.map((bridge) => ({ type: 'bridge', ...bridge }));
  expect((await ada.play(hashi, moves)).result.reason).toBe('solved');

  const [, script] = /src="\.(\/assets\/[^"]+)"/.exec((await supertest(url).get('/')).text);
  await supertest(url)
    .get(script)
    .expect('Content-Type', /javascript/)
    .expect(200);
  expect(await server.kill()).toBe(0);
}
