import { cueFor } from './narration';

const before = { phase: 'guessing', guesser: 1, pattern: [null, null], guessed: [] };
const after = (letter, yourSeats) => ({
  seats: [{}, {}],
  yourSeats,
  result: null,
  view: { ...before, guessed: [letter], pattern: [letter === 'o' ? 'o' : null, null] },
});

test.each([
  ['a hit', 'guesser', 'good', after('o', [1])],
  ['a miss', 'guesser', 'bad', after('z', [1])],
  ['a hit', 'wordmaster', 'bad', after('o', [0])],
  ['a miss', 'wordmaster', 'good', after('z', [0])],
  ['a hit', 'shared device', 'good', after('o', [0, 1])],
  ['a hit', 'spectator', 'good', after('o', [])],
])('%s sounds to the %s %s', (_move, _reader, cue, game) => {
  expect(cueFor(game, before, null)).toBe(cue);
});

test.each([
  [[], 'move'],
  [['shield'], 'good'],
  [['chance'], 'move'],
  [['chance', 'vowels'], 'good'],
  [['chance', 'life-lost'], 'bad'],
])('a box that brings %j sounds %s, and going on from it is silent', (effects, cue) => {
  const atBoxes = { ...before, phase: 'boxes' };
  expect(cueFor(after('o', [1]), atBoxes, { effects })).toBe(cue);
  expect(cueFor(after('o', [1]), atBoxes, null)).toBeUndefined();
});
