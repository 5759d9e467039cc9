import { obstacleTo } from './obstacles';

const dictionary = (wordCount, suitable, outside) => ({
  wordCount,
  suits: { 'reverse-hangman': suitable },
  outside,
});

test.each([
  ['a list with a word that suits', dictionary(9, 1, false), undefined, undefined],
  ['a list of short words', dictionary(9, 0, false), 'none-suits', 'none-suits'],
  ['no list, but Wiktionary', dictionary(0, 0, true), undefined, 'no-computer'],
  ['neither', dictionary(0, 0, false), 'no-list', 'no-list'],
  ['a deleted list', null, 'gone', 'gone'],
])('%s: what stops people, and what stops the computer', (_name, given, ...expected) => {
  const kind = 'reverse-hangman';
  expect([false, true].map((withComputer) => obstacleTo(given, { kind, withComputer }))).toEqual(
    expected,
  );
});

test.each([
  ['hangman', 0, true, undefined, 'no-computer'],
  ['hangman', 0, false, undefined, 'no-list'],
  ['ghost', 0, true, 'needs-list', 'needs-list'],
  ['ghost', 9, false, 'none-suits', 'none-suits'],
])(
  '%s with %i unsuitable words, outside %s: people %s, computer %s',
  (kind, wordCount, outside, ...expected) => {
    const given = { wordCount, outside, suits: { [kind]: 0 } };
    expect([false, true].map((withComputer) => obstacleTo(given, { kind, withComputer }))).toEqual(
      expected,
    );
  },
);
