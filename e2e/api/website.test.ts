import { readFileSync } from 'node:fs';
import supertest from 'supertest';
import { guest, visitor } from '../testing/players';
import { expectChallengePreviews, expectPreviews, previewOf } from '../testing/previews';
import { root } from '../testing/processes';
import { serveHere } from '../testing/server';

const server = await serveHere();

const get = (path, encodings = 'gzip, br') =>
  supertest(server.url).get(path).set('Accept-Encoding', encodings).buffer();

test('each kind of link unfurls with its own title and picture', () => expectPreviews(server.url));

test("a challenge's link unfurls with its sender and its blanks, as text", () =>
  expectChallengePreviews(server.url));

test('links are no way round the limit on wrong codes', async () => {
  const { url } = await serveHere({ RATE_LIMIT: 'on' });
  const ada = await guest(url, 'Ada');
  const { body } = await ada.post('/challenges', { kind: 'hangman', words: [{ word: 'zebra' }] });
  const title = async () => (await previewOf(url, `/c/${body.code}`)).title;
  expect(await title()).toBe('Ada has sent you a word');

  for (let tries = 0; tries < 1000 && (await title()).startsWith('Ada'); tries++)
    await previewOf(url, '/c/ABCD-EFGH-JKLM');
  expect(await title()).toBe('You have been challenged');
  await visitor(url).get(`/challenges/${body.code}`).expect(429);
});

test('the app is described as the home page is', async () => {
  const { description } = await previewOf(server.url, '/');
  expect((await get('/manifest.json', 'gzip')).body.description).toBe(description);
});

test('a request cannot claim HTTPS unless a proxy is trusted', async () => {
  const preview = await previewOf(server.url, '/', { 'X-Forwarded-Proto': 'https' });
  expect(preview.url).toBe(`${server.url}/`);
});

test.each([
  ['gzip, deflate, br', 'br'],
  ['gzip, deflate', 'gzip'],
  ['identity', undefined],
])('a browser that takes %s gets a script in %s, for good', async (offer, encoding) => {
  const [script] = /\/assets\/site-[^"]+\.js/.exec((await get('/')).text);
  const response = await fetch(server.url + script, { headers: { 'Accept-Encoding': offer } });
  expect(response.headers.get('Content-Encoding') ?? undefined).toBe(encoding);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'cache-control': 'public, max-age=31536000, immutable',
    'content-type': expect.stringContaining('javascript'),
    vary: 'Accept-Encoding',
  });
  expect(await response.text()).toBe(readFileSync(`${root}/dist/website${script}`, 'utf8'));
});

test.each(['/', '/service-worker.js', '/manifest.json', '/icon-192.png'])(
  '%s keeps its name in an upgrade, so it is checked each time',
  (path) => get(path).expect(200).expect('Cache-Control', 'no-cache'),
);

test('the credits name libraries and word lists', async () => {
  const { text } = await get('/licences.txt', 'gzip').expect(
    'Content-Type',
    /plain; charset=utf-8/i,
  );
  expect(text).toMatch(/^react \d[^]*^dictionary-de \d/m);
});

test('a compressed file that is refused is answered by a readable problem', async () => {
  const { body, headers } = await get('/licences.txt').set('Range', 'bytes=99999999-');
  expect([body.code, headers['content-encoding']]).toEqual(['invalid-request', undefined]);
});
