import { createInstance } from 'i18next';
import en from '@reverse-hangman/shared/texts/en.json' with { type: 'json' };
import { daysLeftText } from '@reverse-hangman/shared/days-left';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: en } } });
const [minute, hour, day] = [60_000, 3_600_000, 86_400_000];

test.each([
  [3 * day - 2000, '3 days'],
  [3 * day - 2 * minute, '2 d 23 h'],
  [day + 59 * minute, '1 day'],
  [day - minute, '23 hours'],
  [hour, '1 hour'],
  [hour - minute, '59 min'],
  [1, '1 min'],
  [-5 * minute, '0 min'],
])('%d ms are "%s"', (ms, text) => {
  expect(daysLeftText(t, ms)).toBe(text);
});
