import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { busySite, carry, command, fails, piped, signIn, succeeds } from '../testing/backups';
import { visitor } from '../testing/players';
import { scratchFolder, startServer } from '../testing/processes';
import { account, watch } from '../testing/sockets';

let site, file, copy;
beforeAll(async () => {
  site = await busySite();
  ({ file, ...copy } = await carry(site, {}));
});

test('a backup made under load is the same site elsewhere, and its games go on', async () => {
  await site.expectAt(copy.server.url);
});

test('a backup is private, and overwrites nothing unasked', async () => {
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await command(site.env, 'backup', file)).toEqual(fails(/exists already.*--overwrite/));
  expect(await command(site.env, 'backup', join(`${file}s`, 'x'))).toEqual(
    fails(/cannot be written \(ENOENT\)/),
  );
  expect(readdirSync(join(file, '..'))).toEqual(['site.backup']);
});

test('a mistyped DATA_DIR is an error, and is not created', async () => {
  const DATA_DIR = join(scratchFolder(), 'dtaa');
  expect(await command({ DATA_DIR }, 'backup', `${DATA_DIR}.backup`)).toEqual(
    fails(/holds no history/),
  );
  expect(readdirSync(join(DATA_DIR, '..'))).toEqual([]);
});

test('going back to a backup takes --replace', async () => {
  const { env, server } = copy;
  const later = await account(server.url, 'Later');
  const change = { currentPassword: 'long enough', password: 'a later one' };
  const zoe = visitor(server.url, (await signIn(server.url, 'Zoë')).body.token);
  const line = await watch(zoe);
  await zoe.send('put', '/accounts/me/password', change).expect(200);
  await line.closed;
  await server.kill('SIGKILL');
  writeFileSync(join(env.DATA_DIR, 'dictionaries/Bäume.txt'), 'spoilt\n');
  expect(await command(env, 'restore', file)).toEqual(fails(/Nothing was changed.*--replace/));
  expect(await command(env, 'restore', file, '--replace')).toEqual(succeeds(/^Restored/));

  const { url } = await startServer(env);
  await signIn(url, 'Later').expect(401);
  for (const { token } of [later, zoe])
    await eventually(() => visitor(url, token).get('/games').expect(401));
  const { token } = (await signIn(url, 'Zoë', change.password).expect(201)).body;
  await visitor(url, token)
    .send('put', '/accounts/me/password', {
      currentPassword: change.password,
      password: 'long enough',
    })
    .expect(200);
  await site.expectAt(url);
});

test('a restore that fails halfway keeps servers out until it is run again', async () => {
  const env = { DATA_DIR: scratchFolder() };
  const obstacle = join(env.DATA_DIR, 'uploads');
  writeFileSync(obstacle, 'a file where a folder has to go');
  expect(await command({ ...env }, 'restore', file, '--replace')).toEqual(fails(/stopped halfway/));
  rmSync(obstacle);

  expect(await command(env, 'serve')).toEqual(fails(/^A restore has not finished/));
  expect(await command(env, 'restore', file)).toEqual(succeeds(/^Restored/));
  await site.expectAt((await startServer(env)).url);
});

test('a backup goes through a pipe, and its secret into AUTH_SECRET_FILE', async () => {
  const AUTH_SECRET_FILE = join(scratchFolder(), 'secret');
  writeFileSync(AUTH_SECRET_FILE, 'the secret that a first start has made');
  const DATA_DIR = scratchFolder();
  const [from, to] = [
    piped(site.env, 'backup', '-'),
    piped({ DATA_DIR, AUTH_SECRET_FILE }, 'restore', '-'),
  ];
  from.stdout.pipe(to.stdin);
  expect(await Promise.all([once(from, 'exit'), once(to, 'exit')])).toEqual([
    [0, null],
    [0, null],
  ]);
  expect(readFileSync(AUTH_SECRET_FILE)).toEqual(
    readFileSync(join(site.env.DATA_DIR, 'auth-secret')),
  );
  expect(readdirSync(DATA_DIR).filter((name) => /^restore|secret/.test(name))).toEqual([]);
});

test('with another AUTH_SECRET, a restore says what to set, and prints no secret', async () => {
  const env = { DATA_DIR: scratchFolder(), AUTH_SECRET: 'x'.repeat(32) };
  const outcome = await command(env, 'restore', file);
  expect(outcome).toEqual(succeeds(/set AUTH_SECRET to the text in \S+auth-secret\./));
  const secret = readFileSync(join(site.env.DATA_DIR, 'auth-secret'), 'utf8');
  expect(readFileSync(join(env.DATA_DIR, 'auth-secret'), 'utf8')).toBe(secret);
  expect(outcome.stdout).not.toContain(secret);
});

test('a backup that is cut off changes nothing', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'cut'), readFileSync(file).subarray(0, -5));
  const DATA_DIR = join(folder, 'data');
  expect(await command({ DATA_DIR }, 'restore', join(folder, 'cut'))).toEqual(fails(/is cut off/));
  expect(existsSync(DATA_DIR)).toBe(false);
});
