// Runs what docker-compose.yml describes as plain processes: the image's files, the same commands
// and environment, and the real nginx configuration. Only addresses and paths are swapped.
import { execFileSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import { createConnection } from 'mysql2/promise';
import { freePort } from '../../scripts/free-port.js';
import { guest, visitor, word } from '../testing/players';
import { run, scratchFolder, startEntry, startServer } from '../testing/processes';
import { account, begin, watch } from '../testing/sockets';

const names = ['word-service', 'game-service', 'history-service'];
const { services } = JSON.parse(
  execFileSync(process.env.COMPOSE_PATH ?? 'docker-compose', ['config', '--format', 'json'], {
    env: { PATH: process.env.PATH, DICTIONARY_API_URL: 'off' },
  }),
);
const [app, secrets, nginxHome] = [scratchFolder(), scratchFolder(), scratchFolder()];
const accessLog = join(nginxHome, 'access.log');
const ports = {};
for (const name of [...names, 'website']) ports[name] = await freePort();
const url = `http://127.0.0.1:${ports.website}`;
const mysqlHost = new URL(process.env.TEST_MYSQL_URL).host;
const running = {};

const here = (text) =>
  text
    .replace(/(\w+-service):3000/g, (_address, name) => `127.0.0.1:${ports[name]}`)
    .replace('mysql:3306', mysqlHost)
    .replace(/^\/secrets/, secrets)
    .replace(/^(dist|deploy)\//, `${app}/$1/`);

const makeSecrets = () =>
  execFileSync(process.execPath, services.secrets.command.slice(1).map(here));

/** What the MySQL image does with its variables on its first start. */
async function prepareMysql({ MYSQL_DATABASE, MYSQL_USER, MYSQL_PASSWORD_FILE }) {
  const admin = await createConnection({
    uri: process.env.TEST_MYSQL_URL,
    allowPublicKeyRetrieval: true,
  });
  await admin.query('CREATE DATABASE ??', [MYSQL_DATABASE]);
  await admin.query('CREATE USER ? IDENTIFIED BY ?', [
    MYSQL_USER,
    readFileSync(here(MYSQL_PASSWORD_FILE), 'utf8'),
  ]);
  await admin.query('GRANT ALL ON ??.* TO ?', [MYSQL_DATABASE, MYSQL_USER]);
  await admin.end();
}

function startNginx() {
  const site = here(readFileSync('deploy/nginx.conf', 'utf8'))
    .replace('listen 8080', `listen 127.0.0.1:${ports.website}`)
    .replace('/dev/stdout', accessLog)
    .replace('/usr/share/nginx/html', join(app, 'dist/website'));
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  writeFileSync(
    join(nginxHome, 'nginx.conf'),
    `daemon off; pid nginx.pid; events {}
     http { include /etc/nginx/mime.types; access_log off; ${temporary.join(' ')}\n${site} }`,
  );
  for (const folder of [app, nginxHome]) chmodSync(folder, 0o755);
  const args = ['-p', nginxHome, '-c', 'nginx.conf', '-e', 'stderr'];
  execFileSync('nginx', ['-tq', ...args]);
  run('nginx', args);
  return eventually(() => fetch(`${url}/healthz`));
}

beforeAll(async () => {
  execFileSync(process.execPath, ['scripts/assemble.js', app]);
  makeSecrets();
  await prepareMysql(services.mysql.environment);
  writeFileSync(
    join(secrets, 'database-url'),
    here(readFileSync(join(secrets, 'database-url'), 'utf8')),
  );

  for (const name of names) {
    const { command, environment } = services[name];
    const env = Object.fromEntries(
      Object.entries(environment).map(([key, value]) => [key, here(value)]),
    );
    running[name] = await startEntry(command.slice(1).map(here), { ...env, PORT: ports[name] });
  }
  await startNginx();
});

test('only nginx publishes a port, and secrets outlast a second start', () => {
  expect(Object.keys(services).filter((name) => services[name].ports)).toEqual(['website']);
  const before = readFileSync(join(secrets, 'auth-secret'), 'utf8');
  makeSecrets();
  expect(readFileSync(join(secrets, 'auth-secret'), 'utf8')).toBe(before);
});

test.each(names)('the health check of %s passes', async (name) => {
  const check = run(process.execPath, services[name].healthcheck.test.slice(2), {
    PORT: ports[name],
  });
  expect(await check.closed).toBe(0);
});

test('nginx serves each screen and its scripts, under the same policy as the one process', async () => {
  const page = await fetch(`${url}/games/some-id`);
  const [, script] = /src="\.\/(assets\/[^"]+)"/.exec(await page.text());
  expect((await fetch(`${url}/${script}`)).headers.get('content-type')).toMatch(/javascript/);

  const own = await fetch((await startServer()).url);
  expect(page.headers.get('content-security-policy')).toBe(
    own.headers.get('content-security-policy'),
  );
});

test('a match against the computer goes through nginx and all three services into MySQL', async () => {
  const ada = await guest(url);
  await ada.post('/words/check', { word: 'clock' }).expect(200);
  await ada.get('/dictionaries').expect(200);
  const game = await ada.finish(await ada.start({ opponent: 'computer' }));

  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  expect((await ada.get('/stats/words')).body.items).toMatchObject([{ word: 'planet' }]);
});

test('nginx passes on the OpenAPI document, ETags and a compressed export', async () => {
  const ada = await guest(url);
  const { body, headers } = await ada.get('/openapi.json').expect('Content-Encoding', 'gzip');
  expect(body.servers).toEqual([{ url: '/api/v1' }]);
  await ada.get('/openapi.json').set('If-None-Match', headers.etag).expect(304);

  const game = await ada.play(await ada.start(), { type: 'resign' });
  await eventually(() => ada.get(`/history/${game.id}`).expect(200));
  const file = await ada.get('/history/export?format=csv').expect('Content-Encoding', 'gzip');
  expect(file.text).toContain(game.id);
});

test('accounts and the socket go through nginx too', async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  await ada.get(`/players/${ben.id}`).expect(200);
  await ada.get('/leaderboards/reverse-hangman').expect(200);
  const { game } = await begin([ada, ben]);
  const bens = await watch(ben, { gameId: game.id });
  await ada.play(game, word('clock'));
  await bens.gets({ type: 'game', game: { version: 1 } });
  await ben.send('delete', '/sessions/current').expect(204);
});

test('nginx passes a list of the full size on, refuses more as the service does, and logs no id', async () => {
  const ada = await guest(url);
  const file = 'planet\ncomet'.padEnd(limits.uploadBytes, '\n');
  await ada.post('/dictionaries/preview', file).expect(200);
  const { id } = (await ada.post('/dictionaries', file).expect(201)).body;
  await ada.get(`/dictionaries/${id}/words`).expect(200, 'planet\ncomet\n');

  for (const path of ['/dictionaries', '/dictionaries/preview']) {
    const direct = await visitor(running['word-service'].url, ada.token).post(path, `${file}s`);
    await ada.post(path, `${file}s`).expect(413, direct.body);
  }
  expect((await ada.post('/words/check', file)).body.detail).toMatch('16 KB');
  expect(readFileSync(accessLog, 'utf8')).toMatch('/dictionaries/preview');
  expect(readFileSync(accessLog, 'utf8')).not.toMatch(id);
});

test.each(['/internal/dictionaries/en', '/api/%2e%2e/internal/games', '/metrics'])(
  '%s is not passed on',
  async (path) => {
    expect((await fetch(url + path)).status).toBe(404);
  },
);

test("nginx's own errors are problems too", async () => {
  const ada = await guest(url);
  expect((await ada.attempt(await ada.start(), word('a'.repeat(20_000)))).body.code).toBe(
    'too-large',
  );
  await running['history-service'].kill();
  expect((await ada.get('/history')).body.code).toBe('service-unavailable');
});
