import { readFileSync } from 'node:fs';
import { noticeSchema } from './contracts/notice';
import { pageOf, sentenceOf } from './notice-wording';

const from = { id: 'ben', name: 'Ben', guest: false, bot: true };
const samples = { from, kind: 'ghost', before: 1500, rating: 1490.4 };
const choices = {
  title: [null, 'Cup'],
  days: [null, 3],
  rated: [false, true],
  slow: [undefined, true],
};

/** Every type of notice, with every choice of the fields that its sentence depends on. */
const notices = noticeSchema.options.flatMap(({ shape }) =>
  Object.entries(shape).reduce(
    (partial, [field, schema]) => {
      const isListed = ['type', 'outcome', 'thing'].includes(field);
      const values = isListed ? (schema.options ?? [...schema.values]) : choices[field];
      return partial.flatMap((one) =>
        (values ?? [samples[field] ?? field]).map((value) => ({ ...one, [field]: value })),
      );
    },
    [{}],
  ),
);

function translatorOf(language) {
  const file = new URL(`../generated/texts/${language}.json`, import.meta.url);
  const texts = JSON.parse(readFileSync(file, 'utf8'));
  return (key, values) =>
    key
      .split('.')
      .reduce((part, name) => part[name], texts)
      .replace(/\{\{(\w+)\}\}/g, (_slot, name) => values[name]);
}

test.each(['de', 'en', 'es', 'fr', 'nl', 'pl'])(
  'every notice has a whole sentence in %s, and a page',
  (language) => {
    const t = translatorOf(language);
    for (const notice of notices)
      expect(`${sentenceOf(notice, t)} ${pageOf(notice)}`).not.toMatch(/undefined|\{\{/);
  },
);

test.each([
  ['rating', 'Your new rating in Ghost: 1490 (-10)'],
  ['friend-request', '\u2068Ben\u2069 (bot) wants to be your friend.'],
])('%s says "%s"', (type, sentence) => {
  const notice = notices.find((one) => one.type === type);
  expect(sentenceOf(notice, translatorOf('en'))).toBe(sentence);
});
