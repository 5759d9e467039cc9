import { limits } from '@reverse-hangman/shared/limits';
import { read } from './testing/read';
import { cell, rowsOf, workbook } from './testing/workbook';

test('sheets with one heading are one list, and another sheet is reported', async () => {
  const sheets = [
    'Read me first',
    'Word,Meaning\npear,a fruit\nplum,another',
    'Week two\nWord,Meaning\nsaw,a tool',
  ];
  expect(await read(workbook(...sheets.map(rowsOf)))).toMatchObject({
    words: ['pear', 'plum', 'saw'],
    counts: { 'other-sheet': 1 },
  });
});

test('a wrapped cell is one entry, and a cell of many lines is a list', async () => {
  const wordsIn = async (text) =>
    (await read(workbook(`${rowsOf('pear')}<row r="2">${cell('A2', text)}</row>`))).words;
  expect(await wordsIn('ice\ncream')).toEqual(['pear', 'ice cream']);
  expect(await wordsIn('plum\nfig\nlime\npeach')).toEqual(['pear', 'plum', 'fig', 'lime', 'peach']);
});

test('the size limit holds after unpacking, whatever size the archive states', async () => {
  const file = workbook(rowsOf('pear') + ' '.repeat(limits.uploadBytes));
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ])
    file.writeUInt32LE(100, file.lastIndexOf(signature) + offset);
  await expect(read(file)).rejects.toMatchObject({ code: 'too-large' });
});

test('a cell in the far corner is refused before the sheet is filled up to it', async () => {
  const file = workbook(`${rowsOf('pear')}<row r="1048576">${cell('XFD1048576', 'plum')}</row>`);
  await expect(read(file)).rejects.toThrow(/spans more than/);
});
