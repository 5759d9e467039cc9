import { rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '@reverse-hangman/shared/node/startup-error';
import { serve } from '../../cli/src/serve/serve';
import { freePort } from '../../scripts/free-port.js';
import { run, runEntry, scratchFolder, startServer } from '../testing/processes';

async function expectOneSentence(env, sentence, args = ['dist/cli.js', 'serve']) {
  const attempt = runEntry(args, env);
  expect(await attempt.closed).toBe(1);
  expect(attempt.stdout).toBe('');
  expect(attempt.stderr).toMatch(/^.*\.\n$/);
  expect(attempt.stderr).toMatch(sentence);
  return attempt.stderr;
}

test('a port in use, or a data folder in use, is one sentence', async () => {
  const DATA_DIR = scratchFolder();
  const { port } = new URL((await startServer({ DATA_DIR })).url);
  await expectOneSentence({ DATA_DIR, PORT: port }, `Port ${port} is already in use`);
  await expectOneSentence({ DATA_DIR }, /^Another server is using /);
  expect(statSync(join(DATA_DIR, 'auth-secret')).mode & 0o777).toBe(0o600);
});

test('a database that cannot be reached is one sentence, without the password', async () => {
  const DATABASE_URL = `mysql://ada:hunter2@127.0.0.1:${await freePort()}/games`;
  expect(
    await expectOneSentence({ DATABASE_URL }, /^MySQL at 127.0.0.1:\d+.* cannot be reached/),
  ).not.toContain('hunter2');
});

test.each([
  ['PORT', 'eighty'],
  ['DATA_DIR', 'package.json'],
])('%s=%s stops the start with its name', async (name, value) => {
  await expectOneSentence({ [name]: value }, new RegExp(`^${name} `));
});

test.each([
  ['PORT', '65536'],
  ['DATABASE_URL', 'postgres://127.0.0.1/games'],
  ['DATABASE_URL_FILE', 'no-such-file'],
  ['DICTIONARY_API_URL', 'none'],
  ['AUTH_SECRET', 'short'],
  ['REDIS_URL', 'http://127.0.0.1'],
  ['SHUTDOWN_DELAY_SECONDS', '61'],
  ['BASE_PATH', 'games"'],
  ['PUBLIC_URL', 'nowhere'],
  ['RATE_LIMIT', 'yes'],
  ['TRUST_PROXY', 'maybe'],
  ['LOG_LEVEL', 'loud'],
])('so does %s=%s', async (name, value) => {
  const sound = { PORT: '0', DATA_DIR: scratchFolder(), DICTIONARY_API_URL: 'off' };
  const refusal = serve({ ...sound, [name]: value });
  await expect(refusal).rejects.toThrow(StartupError);
  await expect(refusal).rejects.toThrow(new RegExp(`^${name} .*\\.$`));
});

test.each(['games.sqlite', 'history.sqlite', 'auth-secret'])(
  'a damaged %s is named',
  async (file) => {
    const DATA_DIR = scratchFolder();
    await (await startServer({ DATA_DIR })).kill();
    writeFileSync(join(DATA_DIR, file), 'not what it was');
    rmSync(join(DATA_DIR, `${file}-wal`), { force: true });
    await expectOneSentence({ DATA_DIR }, `${file} is damaged`);
  },
);

test('a service that runs apart has no built-in secret, and must be told its neighbours', async () => {
  await expectOneSentence({}, 'AUTH_SECRET must be set', ['dist/word-service.js']);
  await expectOneSentence({ AUTH_SECRET: 'x'.repeat(32) }, 'WORD_SERVICE_URL must be set', [
    'dist/game-service.js',
  ]);
});

test('stopping npm stops the server that it started', async () => {
  const npm = run('npm', ['start'], {
    PORT: '0',
    DATA_DIR: scratchFolder(),
    DICTIONARY_API_URL: 'off',
  });
  const [url] = await npm.prints(/http:\S+/);
  await npm.kill('SIGTERM');
  await expect(fetch(url)).rejects.toThrow();
});
