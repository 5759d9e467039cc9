import { testKit } from '@reverse-hangman/shared/node/testing/kit';
import { openBundled } from '../bundled/dictionaries';
import { checkWord } from '../check';
import { languageFacts } from '../language-facts';
import { answers, mockDictionary, wiktionaryAnswers } from '../testing/mock-dictionary';
import { connectOutside, outsideUrls } from './settings';

const { page, missing, redirect } = wiktionaryAnswers;
let api, kit, source;

async function open(settings) {
  const urls = { DICTIONARY_API_URL: api.url, WIKTIONARY_API_URL: api.url };
  source = await openBundled('dist', connectOutside({ ...urls, ...settings }, kit), 1);
}
const check = async (word, id = 'mt', more = {}) =>
  checkWord(
    await source.open(id),
    { word, asker: { purpose: 'revealed' }, ...more },
    languageFacts('dist'),
  );
const terms = () => api.calls.map((path) => decodeURIComponent(path.split('/page/definition/')[1]));

beforeEach(async () => {
  api = await mockDictionary();
  api.answer = missing;
  kit = testKit();
  await open();
});
afterEach(async () => {
  await Promise.all([source.close(), api.close()]);
});

test('Maltese is checked there, and a definition becomes text', async () => {
  api.answer = page([
    'Maltese',
    'Noun',
    '',
    '<style>.a{}</style><a href="/wiki/bread">bread</a> &amp; &lt;b&gt;<ol><li>more</li></ol>',
  ]);
  expect(await check('SPIŻERIJA')).toMatchObject({
    word: 'spiżerija',
    exists: true,
    source: 'api',
    definition: 'bread & <b>',
  });
  expect(terms()).toEqual(['spiżerija']);
});

test.each([
  ['no page', missing],
  ['a word of another language', page(['Italian', 'Noun', 'house'])],
  ['a name', page(['Maltese', 'Proper noun', 'an island'])],
  ['a symbol', page(['Maltese', 'Symbol', 'kilometre'])],
  ['an abbreviation', page(['Maltese', 'Noun', '<span>Abbreviation of</span> <i>triq</i>'])],
])('%s is no word', async (_name, answer) => {
  api.answer = answer;
  expect(await check('kelma')).toMatchObject({ exists: false, source: null });
});

test.each([
  ['a 500', answers.failure],
  ['a 429', answers.throttled('60')],
  ["a proxy's 404", answers.html(404)],
  ['JSON that is no page', answers.notEntries],
  ['endless redirects', redirect('again')],
  ['hanging up', answers.hangUp],
])('%s is a failure and never a no, and the word stays out of the log', async (_name, answer) => {
  api.answer = answer;
  await expect(check('kelma')).rejects.toMatchObject({ code: 'dictionary-unavailable' });
  expect(kit.log.join()).toContain('Wiktionary failed');
  expect(kit.log.join()).not.toContain('kelma');
});

const withheld = '<span class="usage-label-sense"></span>';
const vulgar = '<link rel="mw:PageProp/Category" href="./Category:Maltese_vulgarities">';

test.each([
  [['(derogatory) a fool', 'a donkey'], 'a donkey'],
  [['to have sex with', 'to kiss'], 'to kiss'],
  [[`${withheld} a foreigner`, 'a bean'], 'a bean'],
  [[`<span class="usage-label-sense">(botany)</span> a bean`, 'a seed'], '(botany) a bean'],
  [[`${withheld} to eat`], 'to eat'],
  [[`${withheld}${vulgar} a foreigner`], undefined],
])('of the senses %j, it shows %j', async (senses, definition) => {
  api.answer = page(...senses.map((sense) => ['Maltese', 'Noun', sense]));
  const checked = await check('kelma');
  expect([checked.exists, checked.definition]).toEqual([true, definition]);
  expect(checked.credit?.url).toBe(definition && 'https://en.wiktionary.org/wiki/kelma');
});

test('an offensive word gets no meaning from there', async () => {
  api.answer = page(['French', 'Noun', 'a person']);
  const { offensive, definition } = await check('salope', 'fr');
  expect([offensive, definition]).toEqual([true, undefined]);
});

test('follows a redirect, but not to another site', async () => {
  const elsewhere = await mockDictionary();
  api.answer = (response) =>
    (api.calls.length === 1 ? redirect('there') : page(['Maltese', 'Noun', 'word']))(response);
  expect((await check('kelma')).exists).toBe(true);

  api.answer = redirect(elsewhere.url);
  await expect(check('pitazz')).rejects.toMatchObject({ code: 'dictionary-unavailable' });
  expect(elsewhere.calls).toEqual([]);
  await elsewhere.close();
});

test('is asked for a German word with a capital too, and for Hebrew without its points', async () => {
  api.answer = (response) =>
    (api.calls.length === 2 ? page(['German', 'Noun', 'lad']) : missing)(response);
  expect(await check('digga', 'de')).toMatchObject({ word: 'Digga', source: 'api' });
  await check('קְצַגְטֶם', 'he');
  expect(terms()).toEqual(['digga', 'Digga', 'קצגטם']);
});

describe('a listed word', () => {
  test('gets its meaning there, but not while it is typed', async () => {
    api.answer = page(['Hebrew', 'Noun', 'peace']);
    expect((await check('שלום', 'he', { listOnly: true })).definition).toBeUndefined();
    expect(api.calls).toEqual([]);
    expect(await check('שלום', 'he')).toMatchObject({ source: 'list', definition: 'peace' });
  });

  test.each([
    ['no page', missing],
    ['a failure', answers.failure],
    ['silence', answers.silence],
  ])('is a word in spite of %s', async (_name, answer) => {
    api.answer = answer;
    expect(await check('שלום', 'he')).toMatchObject({ exists: true, source: 'list' });
  });

  test.each([
    [undefined, 4, 'reverse-hangman'],
    ['host@example.org', 7, 'reverse-hangman (host@example.org)'],
  ])(
    'leaves calls for unlisted ones; with the contact %s, %i are made',
    async (contact, calls, agent) => {
      await open({ WIKTIONARY_CONTACT: contact });
      for (const word of 'שלום ספר ילד בית כלב חתול עץ'.split(' ')) await check(word, 'he');
      expect(api.calls).toHaveLength(calls);
      await check('kelma', 'mt', { asker: { purpose: 'secret' } });
      expect([api.calls.length, api.userAgent]).toEqual([calls + 1, agent]);
    },
  );
});

test('medical terms go to no outside dictionary', async () => {
  expect((await check('teapot', 'en-medical')).exists).toBe(false);
  expect(api.calls).toEqual([]);
});

test.each([
  [{}, /dictionaryapi/, /wiktionary/],
  [{ WIKTIONARY_API_URL: 'off' }, /dictionaryapi/, null],
  [{ DICTIONARY_API_URL: 'http://a' }, /a$/, null],
  [{ DICTIONARY_API_URL: 'http://a', WIKTIONARY_API_URL: 'http://b' }, /a$/, /b$/],
  [{ DICTIONARY_API_URL: 'off', WIKTIONARY_API_URL: 'http://b' }, null, null],
])(
  'with the settings %j, English is asked at %s and the others at %s',
  (settings, english, others) => {
    const like = (pattern) => pattern && expect.stringMatching(pattern);
    expect(outsideUrls(settings)).toEqual({ english: like(english), others: like(others) });
  },
);
