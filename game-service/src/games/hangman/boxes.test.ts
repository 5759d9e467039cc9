import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { seededRandom } from '../random';
import { dealBoxes, openBox } from './boxes';
import { table } from './testing/table';

/** The first letter is the super blank, and is guessed after the `misses`. */
const atBoxes = (word, misses = '', settings = {}) =>
  table(word, settings)
    .superBlankAt(0)
    .guess(misses + word[0]);

test('the super blank is any blank, never a separator, and only there with power-ups', () => {
  const places = Array.from(
    { length: 30 },
    (_, seed) => table('a-b c', { powerUps: true }, seed).view().superBlank,
  );
  expect(new Set(places)).toEqual(new Set([0, 2, 4]));
  expect(table('a-b c').view().superBlank).toBeNull();
});

test('filling the super blank opens the boxes, and one has to be taken', () => {
  const game = table('clock').superBlankAt(3);
  expect(game.attempt({ type: 'box', box: 1 }).refusal.code).toBe('wrong-phase');
  expect(game.guess('l').view()).toMatchObject({ phase: 'guessing', superBlank: 3 });
  expect(game.guess('c').view()).toMatchObject({ phase: 'boxes', superBlank: null, opened: null });
  expect(game.attempt({ type: 'guess', letter: 'o' }).refusal.code).toBe('wrong-phase');
  expect(game.open(null).view()).toMatchObject({ phase: 'guessing', opened: { effects: [] } });
});

test('a guess that fills the super blank and ends the game opens nothing', () => {
  const view = table('clock').superBlankAt(0).guess('lokc').view();
  expect(view).toMatchObject({ phase: 'over', outcome: 'solved', opened: null });
});

test('a letter revealed in part can still be guessed, and is a hit', () => {
  const game = atBoxes('banana').open('fill-blank');
  expect([game.shown(), game.view().guessed]).toEqual(['ba____', ['b']]);
  expect([game.guess('a').shown(), game.view().lives]).toEqual(['ba_a_a', 6]);
});

test('a letter revealed everywhere counts as used', () => {
  const game = atBoxes('clock', 'z').open('fill-blank').guess('y');
  expect([game.shown(), game.view().guessed]).toEqual(['cl_c_', [...'zcly']]);
  expect(game.attempt({ type: 'guess', letter: 'l' }).refusal.code).toBe('already-guessed');
});

test('vowels reveals and uses those of the word, and no others', () => {
  const game = table('sequence').superBlankAt(0).guess('us').open('vowels');
  expect([game.shown(), game.view().guessed]).toEqual(['se_ue__e', [...'use']]);
  expect(game.view().opened.revealed).toEqual([1, 4, 7]);
  expect(atBoxes('rhythm').open('vowels').shown()).toBe('r_____');
});

test('an extra life is one more miss', () => {
  const game = atBoxes('clock', '', { lives: 1 }).open('extra-life');
  expect(game.guess('z').view()).toMatchObject({ lives: 1, maxLives: 2, outcome: null });
  expect(game.guess('y').view().outcome).toBe('hanged');
});

test('a shield outlasts a hit, and takes the next miss alone, even on the last life', () => {
  const game = atBoxes('clock', 'z', { lives: 2 }).open('shield');
  expect(game.guess('l').view()).toMatchObject({ lives: 1, protected: true });
  expect(game.guess('y').view()).toMatchObject({ lives: 1, protected: false, outcome: null });
  expect(game.guess('x').view().outcome).toBe('hanged');
});

test.each([
  ['ox', 'fill-blank', []],
  ['bee', 'vowels', []],
  ['ox', 'chance', [0, 0]],
])('%s is won by %s', (word, powerUp, rolls) => {
  const game = atBoxes(word).open(powerUp, ...rolls);
  expect(game.result()).toEqual({ winners: [1], reason: 'solved' });
});

test.each([
  [[0.049, 0.3], ['chance', 'extra-life'], 7, false],
  [[0.049, 0.99], ['chance', 'shield'], 6, true],
  [[0.05], ['chance', 'life-lost'], 5, false],
  [[0.099], ['chance', 'life-lost'], 5, false],
  [[0.1], ['chance'], 6, false],
])('chance, rolling %j, brings %j', (rolls, effects, lives, shielded) => {
  const game = atBoxes('clock').open('chance', ...rolls);
  expect(game.view()).toMatchObject({ opened: { effects }, lives, protected: shielded });
});

test('chance can take the last life', () => {
  const game = atBoxes('clock', '', { lives: 1 }).open('chance', 0.07);
  expect(game.result()).toEqual({ winners: [0], reason: 'hanged' });
});

test.each([
  ['en', 'clock', ['chance', 'extra-life', 'fill-blank', 'shield', 'vowels']],
  ['he', 'שלום', ['chance', 'extra-life', 'fill-blank', 'shield']],
  ['ar', 'كتاب', ['chance', 'extra-life', 'fill-blank', 'shield']],
])('in %s, any three of nine boxes are full, and %s can get %j', (language, word, all) => {
  const alphabet = alphabetOf(language);
  const random = seededRandom(1);
  const deals = Array.from({ length: 50 }, () => dealBoxes(alphabet, random));
  for (const boxes of deals) expect([boxes.length, boxes.filter(Boolean).length]).toEqual([9, 3]);
  expect(deals[0].every((_, index) => deals.some((boxes) => boxes[index]))).toBe(true);
  expect(new Set(deals.flat().filter(Boolean))).toEqual(new Set(all));

  const { round } = table(word, { language }).state.stage;
  const byChance = Array.from({ length: 1000 }, () =>
    openBox(round, ['chance'], 1, alphabet, random),
  ).flatMap(({ effects }) => effects);
  expect(new Set(byChance)).toEqual(new Set([...all, 'life-lost']));
});
