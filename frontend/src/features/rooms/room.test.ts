import { faultOfName, hasEnoughSeats, roleAt } from './room';

test.each([
  [' ', 'bob', 'missing'],
  [' aNN', 'bob', 'taken'],
  ['ANN', 'ann', undefined],
  ['Ann B', 'bob', undefined],
])('beside Ann, the name "%s" for %s is: %s', (name, playerId, fault) => {
  expect(faultOfName({ players: [{ id: 'ann', name: 'Ann' }] }, name, playerId)).toBe(fault);
});

test.each([
  ['a player on each seat', [0, 1], [null, null], true],
  ['a player and the computer', [0], [null, 'easy'], true],
  ['an empty seat', [0, 0, null], [null, null], false],
  ['two of four seats', [0, 3], [null, null, null, null], true],
  ['one of four seats', [2], [null, null, null, null], false],
  ['computers, and a person who watches', [null], ['easy', 'easy', null, null], false],
  ['the computer against itself', [null], ['easy', 'hard'], false],
])('ready with %s', (_, seats, computers, ready) => {
  expect(hasEnoughSeats({ players: seats.map((seat) => ({ seat })), computers, minSeats: 2 })).toBe(
    ready,
  );
});

test.each([
  [[null, null], 'player', ['wordmaster', 'guesser']],
  [[null, 'easy'], 'player', ['guesser', 'wordmaster']],
  [[null, 'easy'], 'computer', ['wordmaster', 'guesser']],
  [['easy', null], 'computer', ['guesser', 'wordmaster']],
])(
  'in Hangman with the computers %j and the %s guessing, the seats are %j',
  (computers, guesser, roles) => {
    const room = { kind: 'hangman', computers, settings: { guesser } };
    expect([0, 1].map((seat) => roleAt(room, seat))).toEqual(roles);
  },
);
