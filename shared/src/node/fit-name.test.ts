import { requireFitName } from './fit-name';

test.each([
  ['\u3164', /visible/],
  ['\u2800', /visible/],
  ['\uffa0 \u200b', /visible/],
  ['Admin', /reserved/],
  ['[ADMlN]', /reserved/],
  ['Ad\u200bmin', /reserved/],
  ['Anonymous', /reserved/],
  ['Komputer', /reserved/],
  ['\u0410da', /alphabets/],
  ['T\u0585m', /alphabets/],
  ['sh\u200bit', /offend/],
])('%j is refused', (name, why) => {
  expect(() => requireFitName(name)).toThrow(why);
});

test.each([
  ...["O'Neil", 'Jürgen', 'IJsbrand', 'Anaïs', 'Begoña', 'João', 'Niccolò', 'Åsa', 'Søren'],
  ...['Bjørn', 'Łucja', 'Jiří', 'Đuro', 'Љубица', 'Мар’яна', 'Дарʼя', 'Işıl', 'Ġużeppi'],
  ...['ნინო', 'שָׂרָה', 'عبد الله', 'علی\u200cرضا', 'Ελένη', '山田Taro', 'Anna Иванова'],
  ...['Guest 1234', 'Adminton', '🙂', '👩\u200d🚀'],
])('%s is a name', (name) => {
  expect(() => requireFitName(name)).not.toThrow();
});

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
  expect(() => requireFitName(name)).toThrow(/^name: /);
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
  expect(() => requireFitName(name)).not.toThrow();
});

test.each(['Guest', 'Gast', 'Visitante', 'Invité', 'Gość'])(
  'no number makes "%s" offend',
  (guest) => {
    const numbers = Array.from({ length: 10_000 }, (_item, number) => number);
    expect(() => numbers.forEach((number) => requireFitName(`${guest} ${number}`))).not.toThrow();
  },
);
