import { requireDecentName } from './decent-name';

test.each([
  'fuckface',
  'Big_Asshole',
  'sh1t',
  'a55hole 4551',
  'f.u.c.k',
  'B I T C H',
  'Hitler88',
  'Dickson the dickhead',
])('"%s" is refused', (name) => {
  expect(() => requireDecentName(name)).toThrow(/^name: /);
});

test.each([
  'Ada',
  'Scunthorpe',
  'Cassandra',
  'Class 4b',
  'Anna4551',
  'Room_7175',
  'Hancock',
  'Nazir',
  ...'Annalise Analia Anushka Shital Fukuda Dickson Cummings Fagan Ashkenazi'.split(' '),
  'Jas Hitchens',
  'Zoë',
  'שלום',
])('"%s" is a name', (name) => {
  expect(() => requireDecentName(name)).not.toThrow();
});

test.each(['Guest', 'Gast'])('no number makes "%s" offend', (guest) => {
  const numbers = Array.from({ length: 10_000 }, (_item, number) => number);
  expect(() => numbers.forEach((number) => requireDecentName(`${guest} ${number}`))).not.toThrow();
});
