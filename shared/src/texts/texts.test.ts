import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('../../generated/texts/', import.meta.url);
const languages = readdirSync(folder).flatMap((file) => file.match(/^.+(?=\.json$)/) ?? []);

const flatten = (texts, prefix = '') =>
  Object.entries(texts).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

const textsOf = (language) =>
  Object.fromEntries(
    flatten(JSON.parse(readFileSync(new URL(`${language}.json`, folder), 'utf8'))),
  );

/** Placeholders with their formatter, whose options are a language's own affair, and tags. */
const slotsOf = (text) =>
  (text.match(/\{\{.*?\}\}|<\/?\w+\s*\/?>/g) ?? []).map((slot) => slot.replace(/\(.*\)| /g, ''));

/** Each key that a language must have, with the slots that its text needs and those it may use. */
function demandsOn(language, english) {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const demands = new Map();
  for (const [key, text] of Object.entries(english)) {
    const [, stem, form] = key.match(/^(.+)_(zero|one|other)$/) ?? [];
    if (!stem) {
      demands.set(key, { needed: slotsOf(text), allowed: slotsOf(text) });
      continue;
    }
    const general = english[`${stem}_other`];
    // i18next uses `_zero` for 0 in every language.
    for (const category of form === 'zero' ? [form] : pluralCategories) {
      const needed = slotsOf(english[`${stem}_${category}`] ?? general);
      demands.set(`${stem}_${category}`, { needed, allowed: [...needed, ...slotsOf(general)] });
    }
  }
  return demands;
}

function faultsOf(language, texts, english) {
  const demands = demandsOn(language, english);
  const extra = Object.keys(texts).filter((key) => !demands.has(key));
  return [...demands]
    .flatMap(([key, { needed, allowed }]) => {
      if (!(key in texts)) return `${key} is missing`;
      if (!texts[key].trim()) return `${key} is empty`;
      const slots = slotsOf(texts[key]);
      return [
        ...needed.filter((slot) => !slots.includes(slot)).map((slot) => `${key} lacks ${slot}`),
        ...slots.filter((slot) => !allowed.includes(slot)).map((slot) => `${key} adds ${slot}`),
      ];
    })
    .concat(extra.map((key) => `${key} is not in en.json`));
}

test('there are texts in six languages', () => {
  expect(languages).toEqual(expect.arrayContaining(['de', 'en', 'es', 'fr', 'nl', 'pl']));
});

test.each(languages)('%s.json is named for a language, and has every text', (language) => {
  expect(Intl.PluralRules.supportedLocalesOf(language)).toEqual([language]);
  expect(faultsOf(language, textsOf(language), textsOf('en'))).toEqual([]);
});

describe('the check', () => {
  const english = { hi: 'Hi <b>{{name}}</b>', n_one: 'a life', n_other: '{{count}} lives' };
  const german = {
    hi: 'Hallo <b>{{name}}</b>',
    n_one: '{{count}} Leben',
    n_other: '{{count}} Leben',
  };
  const { hi, ...withoutHi } = german;

  test.each([
    ['de', german, []],
    ['de', withoutHi, ['hi is missing']],
    ['de', { ...german, hi: ' ' }, ['hi is empty']],
    ['de', { ...german, ho: hi }, ['ho is not in en.json']],
    ['de', { ...german, hi: '<b>{{wer}}</b>' }, ['hi lacks {{name}}', 'hi adds {{wer}}']],
    ['de', { ...german, hi: '<b>{{name}}' }, ['hi lacks </b>']],
    ['pl', german, ['n_few is missing', 'n_many is missing']],
    ['ja', german, ['n_one is not in en.json']],
  ])('in %s, of %j, finds %j', (language, texts, faults) => {
    expect(faultsOf(language, texts, english).sort()).toEqual(faults.sort());
  });
});
