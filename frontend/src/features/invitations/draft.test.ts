import { draftIn } from './draft';

const usual = { kind: 'reverse-hangman', days: 3, whom: 'link', rated: false };

test.each([
  ['', {}],
  ['open&kind=ghost&rated', { whom: 'anybody', kind: 'ghost', rated: true }],
  ['to=7&name=Ann&days=live', { whom: { id: '7', name: 'Ann' }, days: null }],
  ['days=5&dictionary=de', { days: 5, dictionary: 'de' }],
  ['kind=hashi&days=15&dictionary=nonsense&to=', {}],
  ['days=1.5', {}],
])('the address ?%s fills the form in', (query, draft) => {
  expect(draftIn(new URLSearchParams(query))).toEqual({ ...usual, ...draft });
});
