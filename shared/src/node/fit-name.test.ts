import { requireFitName } from './fit-name';

test.each([
  ['\u3164', /visible/],
  ['\u2800', /visible/],
  ['\uffa0 \u200b', /visible/],
  ['Admin', /reserved/],
  ['[ADMlN]', /reserved/],
  ['Ad\u200bmin', /reserved/],
  ['Anonymous', /reserved/],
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
