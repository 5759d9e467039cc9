import { jest } from '@jest/globals';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary } from '../testing/mock-dictionary';
import { startForTest } from '../testing/start';

let api, kit, service, ada;
const check = (word, more) =>
  service.http
    .post('/api/v1/words/check')
    .set(ada)
    .send({ word, ...more });
const later = (ms) => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);

beforeEach(async () => {
  api = await mockDictionary();
  kit = testKit();
  ada = bearer(await kit.tokens.forPlayer({ id: 'ada', name: 'Ada', guest: true }));
  service = await host(await startForTest(kit, { DICTIONARY_API_URL: api.url }), kit);
});
afterEach(async () => {
  jest.restoreAllMocks();
  await service.close();
  await api.close();
});

test('adds a word that the list lacks, with its definition', async () => {
  api.answer = answers.defined('Charm,\n  style.');
  expect((await check('Rizzler')).body).toMatchObject({
    word: 'rizzler',
    exists: true,
    source: 'api',
    definition: 'Charm, style.',
    credit: { source: 'Wiktionary', url: 'https://en.wiktionary.org/wiki/rizzler' },
  });
  expect(api.calls).toEqual(['/api/v2/entries/en/rizzler']);
});

test('an entry without meanings is a word all the same', async () => {
  api.answer = answers.withoutMeanings;
  const { body } = await check('rizzler');
  expect([body.exists, body.definition]).toEqual([true, undefined]);
});

test('passes over a sense that is unfit to show', async () => {
  api.answer = answers.defined('(ethnic slur) A foreigner.', 'A charmer.');
  expect((await check('rizzler')).body.definition).toBe('A charmer.');
});

test('its 404 means no, but not for a listed word such as "look"', async () => {
  expect((await check('rizzler')).body).toMatchObject({ exists: false, source: null });
  expect((await check('look')).body).toMatchObject({ exists: true, source: 'list' });
});

test('is never asked about a listed word, one still being typed, or text that is no word', async () => {
  await Promise.all([check('clock'), check('rizzler', { listOnly: true }), check('../cl0ck?')]);
  expect(api.calls).toEqual([]);
});

test.each([
  ['a 500 with the body of a 404', answers.failure],
  ['a 429', answers.throttled('60')],
  ['a 502', answers.html(502)],
  ['a 522', answers.html(522)],
  ['a page with status 200', answers.html(200)],
  ["a proxy's 404", answers.html(404)],
  ['JSON that holds no entries', answers.notEntries],
  ['an answer of megabytes', answers.endless],
  ['hanging up', answers.hangUp],
  ['silence', answers.silence],
])('%s is a failure and never a no, and the word stays out of the log', async (_name, answer) => {
  api.answer = answer;
  const { status, body } = await check('rizzler');

  expect([status, body.code]).toEqual([503, 'dictionary-unavailable']);
  expect((await check('clock')).body.exists).toBe(true);
  expect(kit.log.join()).toContain('The dictionary API failed');
  expect(kit.log.join() + body.detail).not.toContain('rizzler');
});

test("remembers a player's yes and no, and merges their calls in flight", async () => {
  api.answer = (response) => setTimeout(answers.withoutMeanings, 100, response);
  await Promise.all([check('rizzler'), check('RIZZLER'), check('rizzler')]);
  api.answer = answers.unknown;
  const again = [await check('rizzler'), await check('blorptex'), await check('blorptex')];

  expect(again.map(({ body }) => body.exists)).toEqual([true, false, false]);
  expect(api.calls).toHaveLength(2);
});

test('does not remember a failure', async () => {
  api.answer = answers.failure;
  await check('rizzler');
  api.answer = answers.withoutMeanings;
  expect((await check('rizzler')).body.exists).toBe(true);
});

test.each([
  ['in seconds', () => '120'],
  ['as a date', () => new Date(Date.now() + 120_000).toUTCString()],
])('honours Retry-After %s', async (_form, retryAfter) => {
  api.answer = answers.throttled(retryAfter());
  await check('rizzler');
  api.answer = answers.withoutMeanings;

  later(100_000);
  expect([(await check('blorptex')).status, api.calls.length]).toEqual([503, 1]);
  later(21_000);
  expect((await check('blorptex')).body.exists).toBe(true);
});

test('is left alone for half a minute after three failures in a row', async () => {
  api.answer = answers.failure;
  for (let tries = 0; tries < 6; tries++) await check('rizzler').expect(503);
  expect(api.calls).toHaveLength(3);

  api.answer = answers.withoutMeanings;
  later(31_000);
  expect((await check('rizzler')).body.exists).toBe(true);
});
