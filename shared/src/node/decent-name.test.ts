import { requireDecentName } from './decent-name';

test.each([
  'fuckface',
  'Big_Asshole',
  'sh1t',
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
  'Hancock',
  'Nazir',
  ...'Annalise Analia Anushka Shital Fukuda Dickson Cummings Fagan Ashkenazi'.split(' '),
  'Jas Hitchens',
  'Zoë',
  'שלום',
])('"%s" is a name', (name) => {
  expect(() => requireDecentName(name)).not.toThrow();
});
