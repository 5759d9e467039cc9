import { readExposition } from '@reverse-hangman/shared/node/testing/exposition';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { answers, mockDictionary, wiktionaryAnswers } from '../testing/mock-dictionary';
import { startForTest } from '../testing/start';

let api, wiktionary, kit, service;

beforeEach(async () => {
  [api, wiktionary] = [await mockDictionary(), await mockDictionary()];
  kit = testKit({ rateLimited: true });
  const urls = { DICTIONARY_API_URL: api.url, WIKTIONARY_API_URL: wiktionary.url };
  service = await host(await startForTest(kit, urls), kit, { trustedProxies: 1 });
});
afterEach(() => Promise.all([service.close(), api.close(), wiktionary.close()]));

const inGame = async (word, more) =>
  service.http
    .post('/internal/words/check')
    .set(bearer(await kit.tokens.forService()))
    .send({ word, player: 'ada', address: 'school', ...more });

async function inPublic(word, { player, address = 'school', ...more } = {}) {
  const token = player && (await kit.tokens.forPlayer({ id: player, name: player, guest: true }));
  return service.http
    .post('/api/v1/words/check')
    .set({ 'X-Forwarded-For': address, ...(token && bearer(token)) })
    .send({ word, ...more });
}

/** Made-up words, all different. */
const madeUp = (count, start = 'zq') =>
  Array.from(
    { length: count },
    (_, nth) => start + String(nth).replace(/\d/g, (d) => 'bcdfghjklm'[d]),
  );

describe('a word in play', () => {
  test('goes outside for its meaning only after its round, if it is listed', async () => {
    wiktionary.answer = wiktionaryAnswers.page(['French', 'Noun', 'cheese']);
    await inPublic('fromage', { dictionary: 'fr', listOnly: true });
    expect((await inGame('fromage', { dictionary: 'fr' })).body.exists).toBe(true);
    expect(wiktionary.calls).toEqual([]);

    expect((await inGame('fromage', { dictionary: 'fr', revealed: true })).body).toMatchObject({
      definition: 'cheese',
      credit: { url: 'https://en.wiktionary.org/wiki/fromage', licence: 'CC BY-SA 4.0' },
    });
  });

  test.each([
    ['chosen', () => inGame('rizzler')],
    ['tried out with a token', () => inPublic('rizzler', { player: 'ada' })],
    ['tried out without one', () => inPublic('rizzler')],
  ])('is remembered for nobody else once it was %s', async (_how, ask) => {
    api.answer = answers.defined('A charmer.');
    expect((await ask()).body.exists).toBe(true);

    api.answer = answers.unknown;
    const probes = [
      await inPublic('rizzler'),
      await inPublic('rizzler', { player: 'ben' }),
      await inGame('rizzler', { player: 'ben' }),
      await inGame('rizzler', { player: 'ben', revealed: true }),
    ];
    expect(probes.map(({ body }) => body.exists)).toEqual([false, false, false, false]);
  });

  test('shares its call with nobody who asks at the same time', async () => {
    const held = [];
    api.answer = (response) => held.push(response) === 2 && held.forEach(answers.withoutMeanings);
    const both = await Promise.all([inGame('rizzler'), inGame('rizzler', { player: 'ben' })]);
    expect([both.map(({ status }) => status), api.calls.length]).toEqual([[200, 200], 2]);
  });

  test('moves the same metrics, whether it is listed or not', async () => {
    const read = async () =>
      Object.entries(readExposition((await service.http.get('/metrics')).text)).filter(([name]) =>
        /^rh_|words/.test(name),
      );
    async function changesBy(word) {
      const before = new Map(await read());
      await inPublic(word, { listOnly: true });
      await inGame(word);
      return (await read()).flatMap(([name, value]) =>
        value === before.get(name) ? [] : [[name, value - (before.get(name) ?? 0)]],
      );
    }
    api.answer = answers.withoutMeanings;
    expect(await changesBy('rizzler')).toEqual(await changesBy('clock'));
  });
});

describe('while the dictionary API is down', () => {
  beforeEach(() => void (api.answer = answers.failure));

  test('Wiktionary judges an English word', async () => {
    wiktionary.answer = wiktionaryAnswers.page(['English', 'Noun', 'A charmer.']);
    expect((await inGame('rizzler')).body).toMatchObject({
      exists: true,
      definition: 'A charmer.',
    });
    wiktionary.answer = wiktionaryAnswers.page(['English', 'Verb', 'Misspelling of receive']);
    expect((await inGame('recieve')).body.exists).toBe(false);
    wiktionary.answer = wiktionaryAnswers.missing;
    expect((await inGame('clokc')).body.exists).toBe(false);
  });

  test('and Wiktionary too, the player is asked to check the spelling', async () => {
    wiktionary.answer = answers.failure;
    expect((await inGame('clokc')).body).toMatchObject({
      code: 'dictionary-unavailable',
      detail: expect.stringMatching(/not in our list.*Check its spelling/),
    });
  });
});

describe('the allowance', () => {
  test('is left for games, whatever is checked in public and from wherever', async () => {
    for (const [nth, word] of madeUp(451).entries()) await inPublic(word, { address: `${nth}` });
    expect([api.calls.length, wiktionary.calls.length]).toEqual([27, 3]);
    expect((await inGame('rizzler')).status).toBe(200);
  });

  test('has a share for each player of a class, and one for the class', async () => {
    for (const word of madeUp(60)) await inGame(word);
    expect(api.calls).toHaveLength(23);
    for (const word of madeUp(60, 'zx')) await inGame(word, { player: word });
    expect(api.calls).toHaveLength(31);
    expect((await inGame('rizzler', { player: 'eve', address: 'home' })).status).toBe(200);
  });

  test('is not used up by one address, whatever it asks for', async () => {
    for (const word of madeUp(35)) {
      await inGame(word, { player: word });
      await inGame(`${word}a`, { player: word, revealed: true });
      await inPublic(`${word}o`, { player: word });
    }
    expect(api.calls).toHaveLength(31 + 18 + 9);
  });

  test('is not closed to games by public checks that fail', async () => {
    api.answer = answers.failure;
    for (const word of madeUp(4)) await inPublic(word);
    api.answer = answers.withoutMeanings;
    expect((await inGame('rizzler')).body.exists).toBe(true);
  });
});
