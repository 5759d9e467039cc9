import { parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import { categories } from '@reverse-hangman/shared/games/hangman/terms';
import { bearer, host, testKit } from '@reverse-hangman/shared/node/testing/kit';
import { parseLists } from '../build/categories/read';
import { startForTest } from './testing/start';

const kit = testKit();
const service = await host(await startForTest(kit), kit);
afterAll(() => service.close());

const asService = bearer(await kit.tokens.forService());
const ask = (id, category) =>
  service.http.get(`/internal/dictionaries/${id}/categories/${category}`).set(asService);
const entriesOf = async (id, category) =>
  (await ask(id, category).expect(200)).text.split('\n').map(parseLexiconLine);
const categoriesOf = async (id) =>
  (await service.http.get(`/api/v1/dictionaries/${id}`).expect(200)).body.categories;

test.each([
  ['en de', categories, 100],
  ['nl fr es pt it sv pl', ['animals', 'food', 'countries'], 60],
  ['da nb cs hr sr uk tr mt ka he ar', ['countries'], 100],
  ['en-medical', [], 0],
])('%s have %j, each with over %i entries', async (ids, expected, least) => {
  for (const id of ids.split(' ')) {
    expect(await categoriesOf(id)).toEqual(expected);
    for (const category of expected)
      expect((await entriesOf(id, category)).length).toBeGreaterThan(least);
  }
});

test.each([
  ['en', 'animals', 'polar bear'],
  ['en', 'countries', 'Bosnia and Herzegovina'],
  ['en', 'sayings', "it's raining cats and dogs"],
  ['de', 'sports', 'Fußball'],
  ['fr', 'food', 'crêpe'],
  ['uk', 'countries', 'Україна'],
])('%s %s has "%s" as it is written', async (id, category, letters) => {
  expect(await entriesOf(id, category)).toContainEqual({ letters, rarity: 0, use: 'choose' });
});

test.each([
  ['en', 'planets'],
  ['fr', 'sayings'],
  ['en', '..%2Flexicon'],
  ['xx', 'animals'],
])('%s has no category %s', async (id, category) => {
  expect((await ask(id, category).expect(404)).body.code).toBe('not-found');
});

test.each([
  ['[animals]\ncat, R2-D2', '"R2-D2" is not made of letters'],
  ['[animals]\ncat,\ndog, cat', '"cat" is there twice'],
  ['[food]\nDarn good pie', '"Darn good pie" may offend'],
  [`[sayings]\n${'la '.repeat(14)}`, 'has over 40 characters'],
  ['[planets]\nMars', '[planets] is no category'],
])('the build refuses %j', (text, fault) => {
  expect(() => parseLists(text, 'en', new Set(['darn']))).toThrow(fault);
});
