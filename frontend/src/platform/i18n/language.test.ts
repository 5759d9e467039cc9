import { pickLanguage } from './language';

test.each([
  ['de', 'de'],
  ['de-AT', 'de'],
  ['fr de', 'de'],
  ['en-GB de', 'en'],
  ['de-CH en', 'de'],
  ['fr it', 'en'],
  ['', 'en'],
  ['pt-BR', 'pt-BR'],
  ['pt-AO', 'pt'],
  ['zh', 'zh-Hans'],
])('a browser that asks for "%s" gets %s', (wishes, language) => {
  expect(pickLanguage(wishes.split(' '), ['de', 'en', 'pt-BR', 'pt', 'zh-Hans'])).toBe(language);
});
