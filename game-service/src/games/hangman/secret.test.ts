import { propose, secretOf } from './secret';
import { setupWith } from './testing/table';

const knowing = (word, more) => ({
  dictionary: async () => ({}),
  check: async () => ({ exists: true, word, definition: 'defined', offensive: false, ...more }),
});
const without = knowing('', { exists: false, definition: undefined });
const failing = { check: () => Promise.reject(new Error('down')) };

async function secretFor(typed, words, settings, chosenBy = 'ada') {
  const setup = setupWith(settings);
  const { value } = await propose(typed, setup, words);
  const { word, definition, listable } = secretOf(value, setup, chosenBy);
  return [word, definition, listable];
}

test.each([
  [" -'Ice \t Cream- ", without, {}, ['ice cream', null, false]],
  ['ab\u202ecd', failing, {}, ['abcd', null, false]],
  ['IŞIK', without, { language: 'tr' }, ['ışık', null, false]],
  ['CAFE', knowing('café'), {}, ['café', 'defined', true]],
  ['darn', knowing('darn', { offensive: true }), {}, ['darn', 'defined', false]],
  ['STRASSE', knowing('Straße'), { language: 'de' }, ['strasse', null, false]],
  ['ice cream', knowing('ice-cream'), {}, ['ice cream', null, false]],
  ['clock', knowing('clock'), { villain: true }, ['clock', null, false]],
])("a person's %j", async (typed, words, settings, secret) => {
  expect(await secretFor(typed, words, settings)).toEqual(secret);
});

test.each([
  ['icecream', knowing('ice cream'), null, ['ice cream', 'defined', true]],
  ['clock', failing, null, ['clock', null, false]],
  ['Turkey', knowing('turkey'), 'countries', ['Turkey', 'defined', true]],
  ['turkey', knowing('turkey'), 'animals', ['turkey', 'defined', true]],
  ['polar bear', knowing('', { exists: false }), 'animals', ['polar bear', 'defined', false]],
  ['New Zealand', without, 'countries', ['New Zealand', null, false]],
])("the computer's %j", async (typed, words, category, secret) => {
  expect(await secretFor(typed, words, { category }, null)).toEqual(secret);
});

test.each([
  ['r2d2', 'not-a-letter'],
  ['clock!', 'not-a-letter'],
  [" -' ", 'not-a-letter'],
  ['æ'.repeat(33), 'too-many-letters'],
])('%j is refused as %s', async (typed, code) => {
  expect((await propose(typed, setupWith(), without)).refusal.code).toBe(code);
});
