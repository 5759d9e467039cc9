import { closeSync, cpSync, openSync, renameSync, rmSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, testSecret } from '@reverse-hangman/shared/node/testing/kit';
import Database from 'libsql';
import { command, fails, signIn, succeeds } from '../testing/backups';
import { guest, visitor, word } from '../testing/players';
import { run, runEntry, scratchFolder, startServer } from '../testing/processes';
import { account } from '../testing/sockets';

const used = scratchFolder();
const backup = join(scratchFolder(), 'site.backup');
let ada, finished;

beforeAll(async () => {
  const server = await startServer({ DATA_DIR: used });
  ada = await account(server.url, 'Ada');
  finished = await ada.finish(await ada.start());
  await ada.play(await ada.start(), word('clock'));
  await eventually(() => ada.get(`/history/${finished.id}`).expect(200));
  await server.kill();
  await command({ DATA_DIR: used }, 'backup', backup);
});

function copy() {
  const DATA_DIR = scratchFolder();
  cpSync(used, DATA_DIR, { recursive: true });
  return { env: { DATA_DIR }, path: (name) => join(DATA_DIR, name) };
}

const oneSentence = (start) => fails(new RegExp(`^${start}.*restore.*adopt"\\.\n$`));
const readiness = async ({ url }) => {
  const answer = await fetch(`${url}/readyz`);
  return [answer.status, (await answer.json()).detail];
};

function sql(file, statement) {
  const database = new Database(file);
  const rows = database.prepare(statement).raw().all();
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  database.close();
  return rows;
}

function overwriteFirstPageOf(table, file) {
  const [[page]] = sql(file, `SELECT rootpage FROM sqlite_schema WHERE name = '${table}'`);
  return () => {
    const descriptor = openSync(file, 'r+');
    writeSync(descriptor, Buffer.alloc(4096, 'x'), 0, 4096, (page - 1) * 4096);
    closeSync(descriptor);
  };
}

describe('a part that is gone', () => {
  const empty = (file) => writeFileSync(file, '');

  test.each([
    ['history.sqlite', 'deleted', rmSync, 'The history in \\S+ is gone'],
    ['history.sqlite', 'emptied', empty, 'The history in \\S+ is gone'],
    ['games.sqlite', 'emptied', empty, 'The live games in \\S+ are gone'],
    ['auth-secret', 'deleted', rmSync, '\\S+auth-secret is gone'],
  ])(
    '%s, %s, keeps the server from starting until it is given up',
    async (name, _, lose, start) => {
      const { env, path } = copy();
      lose(path(name));
      expect(await command(env, 'serve')).toEqual(oneSentence(start));
      expect((await command(env, 'backup', path('backup'))).code).toBe(1);
      expect(await command(env, 'serve')).toEqual(oneSentence(start));

      expect(await command(env, 'adopt')).toEqual(succeeds(/^The site is now /));
      const server = await startServer(env);
      await signIn(server.url, 'Ada').expect(name === 'history.sqlite' ? 401 : 201);
      await eventually(() =>
        visitor(server.url, ada.token)
          .get('/games')
          .expect(/history|secret/.test(name) ? 401 : 200),
      );
      await server.kill();
    },
  );

  test('comes back with a restore, after which the old file is no longer the history', async () => {
    const { env, path } = copy();
    renameSync(path('history.sqlite'), path('old'));
    expect(await command(env, 'restore', backup, '--replace')).toEqual(succeeds(/^Restored/));
    const server = await startServer(env);
    await visitor(server.url, ada.token).get(`/history/${finished.id}`).expect(200);

    renameSync(path('old'), path('history.sqlite'));
    expect(await readiness(server)).toEqual([503, expect.stringMatching(/has been removed/)]);
    await server.kill();
    for (const end of ['-wal', '-shm']) rmSync(path(`history.sqlite${end}`), { force: true });
    for (const args of [['serve'], ['accounts', 'list'], ['backup', path('backup')]])
      expect(await command(env, ...args)).toEqual(oneSentence('The history in'));
  });
});

test.each([
  ['the folder had the id', ['site-id', 'games.sqlite']],
  ['the live games had it', ['games.sqlite']],
  ['the history knew that they had', []],
])('a first start that was killed before %s is taken up again', async (_, unwritten) => {
  const { env, path } = copy();
  sql(path('history.sqlite'), 'UPDATE _site SET paired = 0 RETURNING id');
  for (const name of unwritten) rmSync(path(name));
  const server = await startServer(env);
  expect(await readiness(server)).toEqual([200, undefined]);
  await server.kill();
});

describe.each([
  ['history.sqlite', 'Account'],
  ['games.sqlite', 'moves'],
])('an overwritten page of %s', (name, table) => {
  test('makes a server unready, and is one sentence at the next start and in commands', async () => {
    const { env, path } = copy();
    const overwrite = overwriteFirstPageOf(table, path(name));
    const server = await startServer(env);
    overwrite();
    await eventually(async () =>
      expect(await readiness(server)).toEqual([503, expect.stringContaining(`${name} is damaged`)]),
    );
    await server.kill('SIGKILL');

    const commands = [['serve'], ['backup', path('backup')]];
    const restore = ['restore', backup, '--replace'];
    commands.push(table === 'Account' ? ['accounts', 'list'] : restore);
    for (const args of commands)
      expect(await command(env, ...args)).toEqual(oneSentence(`\\S+${name} is damaged`));
    if (table === 'Account') {
      expect(await command(env, ...restore)).toEqual(
        succeeds(/was damaged\. It is kept as .*\n.*read whole: Account\..*\nRestored/),
      );
    }
  });
});

describe('under a limit on the size of files', () => {
  const limited = (kb, env, ...args) =>
    run(
      'bash',
      ['--norc', '-c', `ulimit -f ${kb}; exec "$@"`, '-', process.execPath, 'dist/cli.js', ...args],
      {
        ...env,
        PORT: '0',
        DICTIONARY_API_URL: 'off',
        RATE_LIMIT: 'off',
      },
    );

  test('a server is unready from the first write that is refused', async () => {
    const server = limited(200, copy().env, 'serve');
    const [, url] = await server.prints(/at (http\S+)\/\n/);
    const player = await guest(url);
    const request = { kind: 'reverse-hangman', opponent: 'local' };
    while ((await player.post('/games', request)).ok);
    for (let look = 0; look < 3; look++)
      expect(await readiness({ url })).toEqual([503, expect.stringMatching(/cannot write/)]);
    await server.kill('SIGKILL');
  });

  test.each(['serve', 'backup', 'stats'])('%s ends in one sentence', async (name) => {
    const { env, path } = copy();
    const more = { serve: [], backup: [path('backup')], stats: ['rebuild'] }[name];
    const attempt = limited(1, env, name, ...more);
    expect([await attempt.closed, attempt.stderr]).toEqual([1, expect.stringMatching(/^.*\.\n$/)]);
  });
});

test('no service starts alone on a restore that has not finished', async () => {
  const env = { DATA_DIR: scratchFolder() };
  writeFileSync(join(env.DATA_DIR, 'uploads'), 'a file where a folder has to go');
  expect(await command(env, 'restore', 'e2e/testing/format-1.backup', '--replace')).toEqual(
    fails(/stopped halfway/),
  );
  rmSync(join(env.DATA_DIR, 'uploads'));
  const neighbours = await startServer();
  for (const name of ['game', 'word']) {
    const attempt = runEntry([`dist/${name}-service.js`], {
      ...env,
      AUTH_SECRET: testSecret,
      WORD_SERVICE_URL: neighbours.url,
      HISTORY_SERVICE_URL: neighbours.url,
    });
    expect([await attempt.closed, attempt.stderr]).toEqual([
      1,
      expect.stringMatching(/^A restore has not finished/),
    ]);
  }
  expect(await command(env, 'adopt')).toEqual(fails(/^A restore has not finished/));
});
