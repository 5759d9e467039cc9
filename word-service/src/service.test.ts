import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { dictionarySchema } from '@reverse-hangman/shared/contracts/words';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { startForTest } from './testing/start';

const kit = testKit();
const service = await host(await startForTest(kit), kit);
afterAll(() => service.close());

const post = (body) => service.http.post('/api/v1/words/check').send(body);
const check = async (word) => (await post({ word }).expect(200)).body;

test('a listed word comes with its letters and meaning', async () => {
  expect(await check('  Clock ')).toEqual({
    word: 'clock',
    exists: true,
    letters: [...'clock'],
    distinctLetters: 4,
    source: 'list',
    definition: 'a timepiece that shows the time of day',
    offensive: false,
  });
});

test.each([
  ['ＣＬＯＣＫ', 'clock'],
  ['c-l-o-c-k', 'clock'],
  ['CAFÉ', 'café'],
  ['cafe', 'cafe'],
  ['clöck', 'clock'],
  ['colour', 'colour'],
  ['color', 'color'],
  ['a', 'a'],
  ['zzzs', 'zzzs'],
])('"%s" is found, and spelled "%s"', async (typed, word) => {
  expect(await check(typed)).toMatchObject({ exists: true, word });
});

test.each(['blorptex', 'cl0ck', 'clock.', 'сlock', '', '-', 'khz', 'constructor1'])(
  '"%s" is no word',
  async (typed) => {
    expect(await check(typed)).toMatchObject({ exists: false, source: null });
  },
);

test.each([
  ['clocks', /^clock: a timepiece/],
  ['geese', /^goose: /],
  ['hoping', /^hope: /],
  ['hopped', /^hop: /],
  ['was', /^be: /],
  ['building', /^a structure/],
])('offline, "%s" means %s', async (word, meaning) => {
  expect((await check(word)).definition).toMatch(meaning);
});

test.each([
  ['bastard', true],
  ['bastards', true],
  ['shitting', true],
  ['whoring', true],
  ['butter', false],
  ['assess', false],
  ['scatter', false],
])('"%s" can be played, and offensive is %s', async (word, offensive) => {
  expect(await check(word)).toMatchObject({ exists: true, offensive });
});

test.each([
  [{}, 400, /^word: /],
  [{ word: 7 }, 400, /^word: /],
  [{ word: 'a'.repeat(65) }, 400, /^word: .*64/],
  [{ word: 'clock', dictionary: '../en' }, 400, /^dictionary: /],
  [{ word: 'clock', dictionary: 'xx' }, 404, /no dictionary "xx"/],
])('%j is refused with %i', async (body, status, detail) => {
  expect((await post(body).expect(status)).body.detail).toMatch(detail);
});

test('lists its dictionaries', async () => {
  const { body } = await service.http.get('/api/v1/dictionaries').expect(200);
  expect(body).toEqual({
    items: body.items.map((item) => dictionarySchema.parse(item)),
    next: null,
  });
  expect(body.items.find(({ id }) => id === 'he')).toMatchObject({ direction: 'rtl' });
  expect(body.items.find(({ id }) => id === 'mt')).toMatchObject({
    categories: ['countries'],
    outside: false,
  });
  expect(body.items[0]).toMatchObject({
    id: 'en',
    language: 'en',
    letters: [...'abcdefghijklmnopqrstuvwxyz'],
  });
});

test('the computer may pick only common, inoffensive base forms that have a meaning', async () => {
  const { text } = await service.http
    .get('/internal/dictionaries/en/lexicon')
    .set(bearer(await kit.tokens.forService()));
  const entries = text.split('\n').map(parseLexiconLine);
  const pickable = entries.filter((entry) => entry.use === 'choose').map((entry) => entry.letters);

  expect(entries.length).toBeGreaterThan(274_000);
  expect(pickable.length).toBeGreaterThan(10_000);
  expect(pickable).toEqual(expect.arrayContaining(['clock', 'planet', 'butter', 'lazy']));
  const unfit = [
    'clocks',
    'jumped',
    'zymurgy',
    'bastard',
    'whore',
    'rapist',
    'holocaust',
    'penis',
    'murderous',
    ...'midget oriental savage behead castrate harem ghetto leper stripper stillborn'.split(' '),
  ];
  expect(pickable.filter((word) => unfit.includes(word))).toEqual([]);

  for (const word of pickable.filter((_word, index) => index % 100 === 0)) {
    expect(await check(word)).toMatchObject({
      exists: true,
      offensive: false,
      definition: expect.stringMatching(/\w/),
    });
  }
});
