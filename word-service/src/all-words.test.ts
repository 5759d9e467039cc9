import { readFileSync } from 'node:fs';
import { limits } from '@reverse-hangman/shared/limits';
import { host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startForTest } from './testing/start';

const kit = testKit({ rateLimited: true });
const service = await host(await startForTest(kit), kit, { basePath: '/play/' });
afterAll(() => service.close());

const get = (path) => service.http.get(`/play/api/v1/dictionaries${path}`);
const wordsAt = async (path) => (await get(path).expect(200)).text.trimEnd().split('\n');

test.each(['en', 'uk'])('the lexicon of %s comes whole, a word a line', async (id) => {
  const lexicon = readFileSync(`dist/dictionaries/${id}/lexicon.tsv`, 'utf8');
  const words = await wordsAt(`/${id}/words`);
  expect(words.length).toBe((await get(`/${id}`)).body.wordCount);
  expect(words.join('\n') === lexicon.replace(/\t.*/g, '').trimEnd()).toBe(true);
});

test('its common words leave out rare ones, inflections and swearing', async () => {
  const tried = ['clock', 'clocks', 'syzygy', 'shit'];
  const among = (words) => tried.filter((word) => words.includes(word));
  expect(among(await wordsAt('/en/words'))).toEqual(tried);
  expect(among(await wordsAt('/en/words?common=true'))).toEqual(['clock']);
});

test.each(['gzip', 'identity'])('its everyday words come as a lexicon, in %s', async (encoding) => {
  const { text, headers } = await get('/en/words?everyday=true').set('Accept-Encoding', encoding);
  expect(headers['content-encoding'] ?? 'identity').toBe(encoding);
  expect(text).toMatch(/^clock\t[0-2]\t1$/m);
  expect(text).toMatch(/^clocks\t[0-2]\t0$/m);
  expect(text).not.toContain('syzygy');
});

test('each bundled dictionary names the licence that the docs do', async () => {
  const docs = readFileSync('docs/dictionaries.md', 'utf8');
  const { items } = (await get('')).body;
  expect(items).toHaveLength(21);
  for (const { id, licence } of items) {
    const [, named] = new RegExp(`^\\| \`${id}\` +\\|.*\\| (.*?) +\\|$`, 'm').exec(docs);
    expect(licence).toBe(named.replace(/, | or /g, ' OR '));
  }
});

test('a lexicon may be cached, and a flood is refused unless it only asks what has changed', async () => {
  const { headers } = await get('/mt/words').expect(200);
  expect(headers).toMatchObject({
    'cache-control': 'public, max-age=86400',
    'x-licence': 'Unicode-3.0',
    link: '</play/licences.txt>; rel="license"',
  });

  const flood = Array.from({ length: limits.lexiconsPerMinute }, () => get('/mt/words'));
  const refused = (await Promise.all(flood)).find(({ status }) => status === 429);
  expect(refused.headers['cache-control']).not.toContain('public');
  await get('/mt/words').set('If-None-Match', headers.etag).expect(304);
});
