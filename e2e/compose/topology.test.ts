// One deployment, built once and followed from its first start to a move under a sub-path.
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { limits } from '@reverse-hangman/shared/limits';
import { eventually } from '@reverse-hangman/shared/node/testing/kit';
import supertest from 'supertest';
import { host, join as joinRoom } from '../browser/testing/online';
import { button, guess, press, seesKey, submitWord } from '../browser/testing/player';
import { guest, guesses, visitor, word } from '../testing/players';
import { scratchFolder, startEntry } from '../testing/processes';
import {
  expectChallengePreviews,
  expectOddSiteName,
  expectPreviews,
  oddSiteName,
  previewOf,
} from '../testing/previews';
import { account, begin, dial, guests, watch } from '../testing/sockets';
import { readCompose } from './testing/compose-file';
import { deploy } from './testing/deployment';
import { buildImages } from './testing/images';
import { startTlsProxy } from './testing/tls';

let images, site, url;
beforeAll(async () => {
  images = buildImages();
  site = await deploy(images);
  url = site.url;
  await site.up({}, { 'game-service': 3 });
}, 600_000);
afterAll(() => site?.close());

const upstreamsOf = (path) =>
  new Set(site.log().flatMap((line) => (line.path.endsWith(path) ? line.upstream : [])));

test('the images hold the licences, and no sources or build tools', () => {
  const app = join(images.server.root, 'app');
  const files = 'LICENSE NOTICE.md deploy dist docs node_modules package.json';
  expect(readdirSync(app).sort().join(' ')).toBe(files);
  expect(readdirSync(join(app, 'dist/licences'))).toEqual(['server.txt', 'word-lists.txt']);
  expect(readdirSync(join(app, 'node_modules'))).not.toContain('typescript');
  expect(existsSync(`${images.website.root}/usr/share/nginx/html/licences.txt`)).toBe(true);
});

test('Redis wants its password, keeps every write and evicts nothing', async () => {
  async function ask(command) {
    const client = site.named('redis')[0].exec(['sh', '-c', command]);
    await client.closed;
    return client.stdout;
  }
  expect(await ask('redis-cli -p 6379 ping')).toMatch('NOAUTH');
  const settings = await ask(
    'REDISCLI_AUTH=$(cat /secrets/redis/password) redis-cli -p 6379 config get "*"',
  );
  for (const pair of ['appendonly\nyes', 'appendfsync\nalways', 'maxmemory-policy\nnoeviction']) {
    expect(settings).toMatch(pair);
  }
});

test('MySQL is healthy only while our user can sign in', async () => {
  const file = join(site.volumes, 'database-secret/password');
  const password = readFileSync(file);
  writeFileSync(file, 'another');
  const refused = await site.checkMysql();
  writeFileSync(file, password);
  expect(refused).toEqual({ code: 1, stderr: expect.stringMatching('Access denied') });
  expect((await site.checkMysql()).code).toBe(0);
});

test('nginx needs no IPv6 by default', () => {
  const [{ root }] = site.named('website');
  expect(readFileSync(join(root, 'tmp/nginx.conf'), 'utf8')).not.toMatch('listen [');
});

test("nginx sends the website with the same security headers as the image's one process", async () => {
  const cli = join(images.server.root, 'app', images.server.command[1]);
  const own = await startEntry([cli, ...images.server.command.slice(2)]);
  const plain =
    /^(date|server|etag|vary|connection|keep-alive|last-modified|accept-ranges|cache-control|transfer-encoding|x-request-id|ratelimit.*|content-(type|length|encoding))$/;
  const headersOf = async (address) =>
    [...(await fetch(address)).headers]
      .filter(([name]) => !plain.test(name))
      .map(([name, value]) => `${name}: ${value.replaceAll(new URL(address).host, 'host')}`);

  const page = await supertest(url).get('/games/some-id').expect('Cache-Control', 'no-cache');
  const [, script] = /src="\.(\/assets\/[^"]+)"/.exec(page.text);
  await supertest(url)
    .get(script)
    .expect('Cache-Control', /immutable/);
  for (const path of ['/', '/games/some-id', script, '/favicon.svg', '/api/v1/rooms']) {
    expect(await headersOf(url + path)).toEqual(await headersOf(own.url + path));
  }
  await own.kill();
});

test("nginx includes a challenge's own preview, and logs no code", async () => {
  const codes = await expectChallengePreviews(url);
  await visitor(url).get(`/challenges/${codes[0]}`).expect(200);
  await supertest(url).get('/internal/preview').expect(404);
  await eventually(() => expect(site.log().at(-1)).toMatchObject({ status: 404 }));
  expect(JSON.stringify(site.log())).not.toMatch(new RegExp(codes.join('|')));
});

test('nginx logs no code of a room, a tournament or an invitation', async () => {
  for (const path of [
    'rooms',
    't',
    'i',
    'api/v1/rooms',
    'api/v1/tournaments',
    'api/v1/invitations',
    'api/v1/notices',
  ])
    await supertest(url).get(`/${path}/QXZJK`).set('X-Request-Id', 'with-a-code');
  await visitor(url).get('/rooms').set('X-Request-Id', 'with-none');
  const ids = () => site.log().map(({ requestId }) => requestId);
  await eventually(() => expect(ids()).toContain('with-none'));
  expect(ids()).not.toContain('with-a-code');
});

test("an account's data has its challenges, which history asks game-service for", async () => {
  const ada = await account(url, 'Maker');
  const { body } = await ada.post('/challenges', { kind: 'hangman', words: [{ word: 'zebra' }] });
  expect((await ada.get('/accounts/me/data')).body.challenges).toMatchObject([{ code: body.code }]);
});

test('nginx passes a long challenge on, and refuses a longer one as the service does', async () => {
  const ada = await guest(url);
  const padded = (bytes) =>
    ada.post('/challenges', '{"kind":"hangman"}'.padEnd(bytes)).type('application/json');
  await padded(limits.challengeBodyBytes).expect(201);
  const { body } = await padded(limits.challengeBodyBytes + 1).expect(413);
  expect(body.detail).toBe(`The body is larger than ${limits.challengeBodyBytes / 1024} KB.`);
});

test('nginx gives links their previews, and sends the files that the build has compressed', async () => {
  await expectPreviews(url);
  const secure = await previewOf(url, '/daily', {
    Host: 'a.example',
    'X-Forwarded-Proto': 'https',
  });
  expect(secure.url).toBe('https://a.example/daily');

  const { headers } = await supertest(url).get('/licences.txt').set('Accept-Encoding', 'gzip');
  const file = `${images.website.root}/usr/share/nginx/html/licences.txt.gz`;
  expect(headers).toMatchObject({
    'content-length': String(readFileSync(file).length),
    'content-type': 'text/plain; charset=utf-8',
    vary: 'Accept-Encoding',
  });
  await supertest(url).get('/service-worker.js').expect(200).expect('Cache-Control', 'no-cache');
});

test('a match against the computer is served by all three replicas, and ends in MySQL', async () => {
  const ada = await guest(url);
  await ada.post('/words/check', { word: 'clock' }).expect(200);
  await eventually(async () => {
    const game = await ada.finish(await ada.start({ opponent: 'computer' }));
    await eventually(() => ada.get(`/history/${game.id}`).expect(200));
    expect(upstreamsOf('/moves').size).toBe(3);
  });
  expect((await ada.get('/stats/words')).body.items).toMatchObject([{ word: 'planet' }]);
});

test('a move reaches sockets on every replica', async () => {
  const [ada, ben] = [await account(url, 'Ada'), await account(url, 'Ben')];
  await ada.get(`/players/${ben.id}`).expect(200);
  await ada.get('/leaderboards/reverse-hangman').expect(200);
  const { game } = await begin([ada, ben]);
  const ways = [url, ...site.named('game-service').map((replica) => replica.url)];
  const lines = await Promise.all(
    ways.map((way) => watch(visitor(way, ben.token), { gameId: game.id })),
  );
  await ada.play(game, word('clock'));
  for (const line of lines) await line.gets({ type: 'game', game: { version: 1 } });
  await ben.post('/tokens', { name: 'Statistics', scope: 'read' }).expect(201);
  await ben.send('delete', '/sessions/current').expect(204);
});

test('a request keeps its id, or gets one', async () => {
  const idFor = async (id) =>
    (await visitor(url).get('/dictionaries').set('X-Request-Id', id)).headers['x-request-id'];
  expect(await idFor('from-a-proxy')).toBe('from-a-proxy');
  const made = await idFor('not "fit" for a log');
  expect(made).toMatch(/^[0-9a-f]{32}$/);
  await eventually(() => expect(site.log().map((line) => line.requestId)).toContain(made));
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

test('nginx passes a list of the full size on, refuses more as the service does, and logs no id', async () => {
  const ada = await guest(url);
  const file = 'planet\ncomet'.padEnd(limits.uploadBytes, '\n');
  await ada.post('/dictionaries/preview', file).expect(200);
  const { id } = (await ada.post('/dictionaries', file).expect(201)).body;
  await ada.get(`/dictionaries/${id}/words`).expect(200, 'planet\ncomet\n');

  for (const path of ['/dictionaries', '/dictionaries/preview']) {
    const direct = await visitor(site.named('word-service')[0].url, ada.token).post(
      path,
      `${file}s`,
    );
    await ada
      .post(path, `${file}s`)
      .set('X-Request-Id', direct.body.requestId)
      .expect(413, direct.body);
  }
  expect((await ada.post('/words/check', file)).body.detail).toMatch('16 KB');
  expect(JSON.stringify(site.log())).toMatch('/dictionaries/preview');
  expect(JSON.stringify(site.log())).not.toMatch(id);
});

test.each(['/internal/dictionaries/en', '/api/%2e%2e/internal/games', '/metrics', '/assets/no.js'])(
  '%s is not found',
  async (path) => {
    expect((await fetch(url + path)).status).toBe(404);
  },
);

test("the manual's TLS proxy passes on pages, long lists and the socket", async () => {
  const { url: secure, ca } = await startTlsProxy(url);
  await eventually(() =>
    supertest(secure)
      .get('/')
      .ca(ca)
      .expect(200)
      .expect('Strict-Transport-Security', /max-age/),
  );
  const ada = visitor(secure, (await guest(url)).token);
  await ada
    .post('/dictionaries/preview', 'planet'.padEnd(2 ** 21, '\n'))
    .ca(ca)
    .expect(200);
  const line = await dial(secure, { ca });
  line.send({ type: 'hello', token: ada.token });
  await line.drain();
});

test('nginx steps over a dead replica, and finds a new one', async () => {
  const ada = await guest(url);
  const [dead] = site.named('game-service');
  await dead.main.kill('SIGKILL');
  await eventually(async () => {
    await ada.get('/rooms').expect(200);
    expect([...upstreamsOf('/rooms')].join()).toMatch(`${dead.address}:${site.port}, `);
  });
  const game = await ada.start();
  expect((await ada.play(game, word('clock'), guesses('abdefghij'))).version).toBe(10);

  site.containers.splice(site.containers.indexOf(dead), 1);
  const fresh = await site.start('game-service', 3);
  await eventually(async () => {
    await ada.game(game.id);
    expect(upstreamsOf(game.id)).toContain(`${fresh.address}:${site.port}`);
  });
});

test('a POST that a replica took before it died is not sent to another', async () => {
  const ada = await guest(url);
  let taken = 0;
  const dying = createServer((socket) =>
    socket.once('data', () => {
      taken++;
      socket.destroy();
    }),
  );
  const address = site.addressOf('game-service', 4);
  await once(dying.listen(site.port, address), 'listening');
  site.containers.push({ name: 'game-service', address });

  const game = { id: 'none' };
  const answer = await eventually(async () => {
    const { body } = await ada.attempt(game, word('clock'));
    expect(taken).toBeGreaterThan(0);
    return body;
  });
  site.containers.pop();
  dying.close();
  expect([taken, answer.code]).toEqual([1, 'service-unavailable']);
});

test('a service with a read-only root has written nothing outside its volumes', () => {
  for (const { root } of site.named('history-service')) {
    expect(existsSync(join(root, 'data')) ? readdirSync(join(root, 'data')) : []).toEqual([]);
  }
});

test("nginx's own errors are problems too", async () => {
  await site.stop('history-service');
  expect((await visitor(url).get('/history')).body.code).toBe('service-unavailable');
});

describe('started again under /play/', () => {
  let ada, game, secret;
  const readSecret = () => readFileSync(join(site.volumes, 'auth-secret/secret'), 'utf8');

  beforeAll(async () => {
    [ada] = await guests(url, 'Ada');
    game = await ada.play(await ada.start(), word('clock'));
    secret = readSecret();
    expect(new Set(await site.down())).toEqual(new Set([0]));
    await site.up(
      { BASE_PATH: '/play/', PUBLIC_URL: 'http://games.example/play/' },
      { 'game-service': 2 },
    );
    ada.url = `${url}/play`;
  });

  test('secrets and live games are still there', async () => {
    expect(readSecret()).toBe(secret);
    expect((await ada.play(game, guesses('z'))).version).toBe(2);
  });

  test('the root leads there, and nothing else is outside', async () => {
    for (const path of ['/', '/play']) await supertest(url).get(path).expect('Location', '/play/');
    for (const path of ['/rules', '/api/v1/rooms', '/play/metrics']) {
      await supertest(url).get(path).expect(404);
    }
  });

  test("a challenge's link unfurls", () => expectChallengePreviews(`${url}/play`));

  test('previews name the public address', () =>
    expectPreviews(`${url}/play`, 'http://games.example/play'));

  test('two browsers meet in a room, play and reload', async () => {
    const ann = await host(`${url}/play/`, 'Ann');
    const bob = await joinRoom(ann.url(), 'Bob');
    await press(button(ann, 'Begin'));
    await submitWord(ann, 'clock');
    await guess(bob, 'z');
    await seesKey(ann, 'z');
    await bob.reload();
    await seesKey(bob, 'z');
    expect(bob.url()).toMatch(`${url}/play/games/`);
  });

  test('the command makes a backup, and restores it while the services are stopped', async () => {
    const file = join(scratchFolder(), 'backup');
    async function cli(...args) {
      const command = site.cli(...args);
      expect([await command.closed, command.stderr]).toEqual([0, expect.any(String)]);
    }
    const { version } = await ada.game(game.id);
    await cli('backup', file);
    await ada.play(game, guesses('q'));
    await site.stop('backups', 'game-service', 'history-service', 'word-service');
    await cli('restore', file, '--replace');
    await Promise.all(['word-service', 'history-service'].map((name) => site.start(name)));
    await site.start('game-service');
    await eventually(async () => expect((await ada.game(game.id)).version).toBe(version));
  });
});

test("nginx gives the site its host's name, and the volume its pages", async () => {
  await site.down();
  await site.up({ SITE_NAME: oddSiteName });
  await expectOddSiteName(url);
  writeFileSync(join(site.volumes, 'words/pages/imprint.md'), '# Imprint');
  await eventually(() => visitor(url).get('/site/pages/imprint').expect(200));
}, 240_000);

describe('on a new machine with IPv6, from a scheduled backup', () => {
  let ada, game;

  beforeAll(async () => {
    await site.down();
    await site.up({ BACKUP_SCHEDULE: '*/2 * * * * *' }, { backups: 0 });
    ada = await account(url, 'Mover');
    game = await ada.play(await ada.start(), word('clock'));
    await site.start('backups');
    const copy = join(scratchFolder(), 'copy');
    const folder = join(site.volumes, 'backups');
    await eventually(() => {
      const name = readdirSync(folder).find((one) => one.endsWith('.backup'));
      writeFileSync(copy, readFileSync(join(folder, name)));
    });
    expect(new Set(await site.down())).toEqual(new Set([0]));

    await site.wipe();
    await site.up({}, {}, Object.keys(readCompose().services.cli.depends_on));
    const restore = site.cliFrom(copy, 'restore', '-');
    expect([await restore.closed, restore.stderr]).toEqual([0, '']);
    await site.down();
    await site.up({ IPV6: 'true', PORT: '3000' });
  }, 240_000);

  test('players are still signed in, and their games go on', async () => {
    await ada.get('/accounts/me/data').expect(200);
    expect((await ada.play(game, guesses('z'))).version).toBe(2);
  });

  test('a visitor over IPv6 has limits of their own', async () => {
    const overIpv6 = visitor(`http://[::1]:${site.port}`);
    const guess = (who) => who.post('/sessions', { name: 'Mover', password: 'not the one' });
    for (let tries = 0; tries < 10; tries++) await guess(overIpv6).expect(401);
    await guess(overIpv6).expect(429);
    await guess(visitor(url)).expect(401);
    expect(site.log().map(({ from }) => from)).toContain('::1');
  });
});
