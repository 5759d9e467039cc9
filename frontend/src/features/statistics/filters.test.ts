import { makeAddress, parseFilters, queryFor } from './filters';

const parse = (address) => parseFilters(new URLSearchParams(address));

test.each([
  ['', {}],
  ['period=7', { from: '2026-02-24' }],
  ['period=custom&from=2026-01-01&to=2026-01-31', { from: '2026-01-01', to: '2026-01-31' }],
  ['dictionary=en&who=me', { dictionary: 'en', player: 'ann' }],
  ['kind=ghost', { kind: 'ghost' }],
])('?%s asks for %j, and is written back as it was', (address, query) => {
  const filters = parse(address);
  expect(queryFor(filters, '2026-03-02', 'ann')).toEqual({ kind: 'reverse-hangman', ...query });
  expect(String(makeAddress(filters))).toBe(address);
});

test.each([
  ['kind=chess&period=8&who=you&dictionary=a%20b', ''],
  ['period=custom&from=2026-02-30&to=2026-13-01', 'period=custom'],
  ['period=custom&from=0020-01-01', 'period=custom'],
  ['period=7&to=2026-01-01', 'period=7'],
  ['kind=hashi&dictionary=en', 'kind=hashi'],
  ['kind=odds-and-evens', ''],
])('of ?%s, only ?%s is heeded', (address, heeded) => {
  expect(String(makeAddress(parse(address)))).toBe(heeded);
});
