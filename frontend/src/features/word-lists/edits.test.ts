import { changesBetween, slotsOf, tallyAfter } from './edits';

const rows = [
  ['der Hund, -e', 'dog'],
  ['die Bank', 'bench'],
  ['die Bank', 'bank'],
  ['Katz3', 'cat'],
].map(([text, clue], line) => ({
  line,
  cells: [text, clue],
  heading: false,
  entries: [{ text, clue, skip: /\d/.test(text) ? 'digit-or-sign' : null }],
}));
const file = { rows, language: 'de' };
const edit = (row, text?, clue = null) => ({ row, index: 0, entry: text ? { text, clue } : null });
const changes = (...edits) => changesBetween(slotsOf(file, []), slotsOf(file, edits));

test.each([
  ['nothing', [], []],
  ['a clue', [edit(0, 'der Hund, -e')], [{ put: [{ text: 'der Hund, -e', clue: null }] }]],
  [
    'a word, which keeps its place',
    [edit(0, 'der Hase', 'hare')],
    [{ put: [{ text: 'der Hase', clue: 'hare', replaces: 'der Hund, -e' }] }],
  ],
  ['a skipped row', [edit(3, 'Katze', 'cat')], [{ put: [{ text: 'Katze', clue: 'cat' }] }]],
  ['one of two like rows', [edit(1)], [{ put: [{ text: 'die Bank', clue: 'bank' }] }]],
  [
    'both of them, and adding another',
    [edit(1), edit(2), edit(-1, 'Maus')],
    [{ put: [{ text: 'Maus', clue: null }] }, { remove: ['die Bank'] }],
  ],
])('what is sent after changing %s', (_, edits, sent) => {
  expect(changes(...edits)).toEqual(sent);
});

test('many edits are all sent, in requests of a few', () => {
  const words = Array.from('abcdefghijklmnopqrst', (letter) => `Wort${letter}`);
  const sent = changes(...words.map((word, index) => edit(-1 - index, word)));
  expect(sent.map(({ put }) => put.length)).toEqual([8, 8, 4]);
  expect(sent.flatMap(({ put }) => put.map(({ text }) => text))).toEqual(words);
});

test('edits move the figures of a file that is longer than its preview', () => {
  const suits = { 'reverse-hangman': 900, hangman: 900, ghost: 900 };
  const skippedBy = [
    { reason: 'other-column', count: 900 },
    { reason: 'digit-or-sign', count: 3 },
  ];
  const whole = { wordCount: 900, duplicates: 5, skippedBy, suits };
  const after = slotsOf(file, [edit(1), edit(3, 'Katze'), edit(-1, 'Ei')]);
  expect(tallyAfter(whole, slotsOf(file, []), after)).toEqual({
    wordCount: 902,
    duplicates: 4,
    skipped: 2,
    suits: { 'reverse-hangman': 901, hangman: 902, ghost: 901 },
  });
});
