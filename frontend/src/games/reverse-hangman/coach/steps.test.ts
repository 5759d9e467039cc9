import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { folded, leadOf, momentsOf, positionBefore, stepsOf, teachesInformation } from './steps';

const harmless = {
  bestPoints: 1,
  expectedPoints: 1,
  pointsLost: 0,
  luck: 0,
  verdict: 'best',
  rote: null,
};
const guessesOf = (letters, special = {}) =>
  Array.from(letters, (letter) => ({ ...harmless, letter, ...special[letter] }));

test('the decision stands between the guesses that it came between', () => {
  const decision = { afterGuesses: 2, choice: 'continue', bankPoints: 1, continuePoints: 0.6 };
  const steps = stepsOf({ guesses: guessesOf('abc', { c: { luck: -1 } }), decision });
  expect(steps.map(({ id, doubled, before, after }) => [id, doubled, before, after])).toEqual([
    ['1', false, 1, 1],
    ['2', false, 1, 1],
    ['decision', false, 1, 0.6],
    ['3', true, 1, 0],
  ]);
});

test('twenty harmless guesses do not bury the two that mattered', () => {
  const guesses = guessesOf('abcdefghijklmnopqrstuv', {
    c: { luck: 0.2 },
    e: { luck: -1.5 },
    t: { verdict: 'blunder', pointsLost: 1 },
  });
  const moments = momentsOf(stepsOf({ guesses, decision: null }));
  expect(moments.map(({ letter }) => letter)).toEqual(['t', 'e']);
});

test('rote letters are folded away, and however lucky, do not open the review', () => {
  const [opening, equal] = [{ rote: 'opening' }, { rote: 'equal' }];
  const guesses = guessesOf('abcde', {
    a: opening,
    b: { ...opening, hit: true, luck: -2 },
    d: equal,
    e: equal,
  });
  const steps = stepsOf({ guesses, decision: null });
  const idsIn = (part) => (Array.isArray(part) ? part.map(idsIn) : part.id);
  expect(leadOf(steps).letter).toBe('c');
  expect(idsIn(folded(steps, '3'))).toEqual([['1', '2'], '3', ['4', '5']]);
  expect(idsIn(folded(steps, '2'))).toEqual([['1'], '2', '3', ['4', '5']]);
});

test.each([
  ['h rather than k, between hazy and lazy', 0.4, 0, 0.5, true],
  ['a safer letter that was missed', 0.4, 0.5, 0, false],
  ['a letter riskier by a hair', 0.01, 0.02, 0.03, false],
  ['a letter as good as the riskier one', 0, 0, 0.5, false],
])('the lesson about information: %s', (_, pointsLost, risk, bestRisk, taught) => {
  expect(teachesInformation({ pointsLost, risk, bestRisk }, 2)).toBe(taught);
  expect(teachesInformation({ pointsLost, risk, bestRisk }, 1)).toBe(false);
});

test.each([
  [0, '__-__', 3, 26],
  [2, '_o-_o', 2, 24],
  [4, 'yo-yo', 1, 22],
])('the board after %i guesses is %s', (guessesBefore, pattern, lives, remaining) => {
  const round = { guesses: [...'zoay'], pattern: [...'yo-yo'], maxLives: 3, goal: 8 };
  expect(positionBefore({ guessesBefore, doubled: false }, round, alphabetOf('en'))).toMatchObject({
    pattern: Array.from(pattern, (cell) => (cell === '_' ? null : cell)),
    lives,
    remaining,
  });
});
