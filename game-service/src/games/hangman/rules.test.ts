import { hangman } from './game';
import { rules } from './rules';
import { table } from './testing/table';

test.each([
  ['clock', 'CLOK', 'clock', 6, { winners: [1], reason: 'solved' }],
  ['clock', 'abdefclok', 'clock', 1, { winners: [1], reason: 'solved' }],
  ['clock', 'cabdefg', 'c__c_', 0, { winners: [0], reason: 'hanged' }],
  ["it's ice-cream", 'z', "__'_ ___-_____", 5, null],
])('%s, guessing %s, shows %s with %i lives', (word, guesses, shown, lives, result) => {
  const game = table(word).guess(guesses);
  expect([game.shown(), game.view().lives, game.result()]).toEqual([shown, lives, result]);
  expect(game.view().word).toBe(result && word);
});

test.each([
  ['-', 'not-a-letter'],
  ['7', 'not-a-letter'],
  ['ab', 'not-a-letter'],
  ['', 'not-a-letter'],
  ['Z', 'already-guessed'],
  ['c', 'already-guessed'],
])('the guess "%s" is refused as %s', (letter, code) => {
  const game = table('ice-cream').guess('cz');
  expect(game.attempt({ type: 'guess', letter }).refusal.code).toBe(code);
});

test('a Hebrew letter reveals its final form', () => {
  expect(table('שלום', { language: 'he' }).guess('מ').shown()).toBe('___מ');
});

test('alone, the house deals and wins nothing', () => {
  const alone = { guesser: 0, alone: true, lives: 1 };
  expect(rules.toMove(table(null, alone).state)).toEqual([1]);
  expect(table('ox', alone).guess('ox').result().winners).toEqual([0]);
  expect(table('ox', alone).guess('z').result()).toEqual({ winners: [], reason: 'hanged' });
  expect(rules.result(rules.resign(table('ox', alone).state, 0)).winners).toEqual([]);
});

test.each([0, 1])('seat %i resigns, which reveals the word and counts as no round', (seat) => {
  const state = rules.resign(table('clock').state, seat);
  expect(rules.result(state)).toEqual({ winners: [1 - seat], reason: 'resignation' });
  expect(rules.view(state, 1)).toMatchObject({ word: 'clock', outcome: null });
  expect(hangman.facts(state).rounds).toEqual([]);
});

test('the server picks for a late wordmaster, and a late guesser or box opener loses', () => {
  expect(rules.onTimeout(table(null).state)).toBeNull();
  for (const game of [table('clock'), table('clock').superBlankAt(0).guess('c')]) {
    game.become(rules.onTimeout(game.state));
    expect(game.result()).toEqual({ winners: [0], reason: 'timeout' });
    expect(game.view()).toMatchObject({ word: 'clock', outcome: 'hanged' });
  }
});

test('every move starts a new clock, three times as long for the word', () => {
  const game = table('clock').superBlankAt(0);
  const states = [table(null).state, game.state, game.guess('z').state, game.guess('c').state];
  const turns = [...states, game.open(null).state].map(rules.turn);
  expect(turns.map(({ length }) => length)).toEqual([3, 1, 1, 1, 1]);
  expect(new Set(turns.map(({ name }) => name)).size).toBe(5);
});

test('guessers can suggest unused letters', () => {
  const { state } = table('clock').guess('c');
  expect(['L', 'c', '7'].map((typed) => rules.suggestion(state, 1, typed))).toEqual([
    'l',
    null,
    null,
  ]);
  expect(rules.suggestion(state, 0, 'l')).toBeNull();
});

test("only the villain's thinking counts", () => {
  const thinking = { words: 3, letters: [], mistake: false };
  const move = { type: 'guess', letter: 'c', thinking };
  expect(table('clock', { villain: true }).play(move).view().thinking).toEqual(thinking);
  expect(table('clock').play(move).view().thinking).toBeNull();
});

test.each([
  ['ox', 'solved', 1, [true, true]],
  ['oz', 'hanged', 0, [true, false]],
])('history keeps %s as %s', (guesses, outcome, points, hits) => {
  const { score, rounds } = hangman.facts(table('ox', { lives: 1 }).guess(guesses).state);
  expect(score).toBeNull();
  expect(rounds).toMatchObject([{ word: 'ox', guesserId: 'ada', outcome, points }]);
  expect(rounds[0].guesses.map(({ hit }) => hit)).toEqual(hits);
});
