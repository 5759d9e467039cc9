import { hangmanContract } from '@reverse-hangman/shared/games/hangman/contract';
import { orThrow } from '@reverse-hangman/shared/result';
import { dealing } from './dealing';
import { hangman } from './game';
import { rules } from './rules';
import { table } from './testing/table';

const refusalOf = (game, word) => {
  try {
    game.solve(word);
  } catch (error) {
    return error.code;
  }
};

test.each([
  ['en', 'clock', ' CLOCK '],
  ['en', 'cafe', 'Café'],
  ['en', "it's ice-cream", 'its\ticecream'],
  ['de', 'größe', 'GRÖẞE'],
  ['he', 'שלום', 'שלומ'],
])('in %s, "%s" is solved by "%s"', (language, word, typed) => {
  const game = table(word, { language }).solve(typed);
  expect(game.result()).toEqual({ winners: [1], reason: 'solved' });
  expect(game.view()).toMatchObject({ lives: 6, guessed: [] });
  expect(game.shown()).not.toContain('_');
});

test('the article beside the blanks may be typed with the word', () => {
  const game = table('hund', { language: 'de' });
  const { round } = game.state.stage;
  game.withStage({ round: { ...round, secret: { ...round.secret, article: 'der' } } });
  expect(refusalOf(game.solve('der Hase'), 'Hase')).toBe('already-guessed');
  expect(game.solve('der Hund').view()).toMatchObject({ outcome: 'solved', lives: 5 });
});

test('a wrong word costs a life and fills in nothing, and the last one loses', () => {
  const game = table('clock', { lives: 2 }).solve('cloak');
  expect([game.shown(), game.view().lives, game.view().guessed]).toEqual(['_____', 1, []]);
  expect(game.solve('clocks').result()).toEqual({ winners: [0], reason: 'hanged' });
});

test.each([
  ['', 'not-a-letter'],
  [' - ', 'not-a-letter'],
  ['<b>', 'not-a-letter'],
  ['CLO-AK', 'already-guessed'],
])('"%s" is refused as %s', (typed, code) => {
  expect(refusalOf(table('clock').solve('cloak'), typed)).toBe(code);
});

test('there is no solving before the word is chosen, or while the boxes wait', () => {
  expect(refusalOf(table(null), 'clock')).toBe('wrong-phase');
  expect(refusalOf(table('clock').superBlankAt(1).guess('l'), 'clock')).toBe('wrong-phase');
});

test('the shield takes the first wrong word after it, and none from before', () => {
  const game = table('clock').superBlankAt(1).solve('cloak').guess('l').open('shield');
  expect(game.view()).toMatchObject({ lives: 5, protected: true });
  expect(game.solve('block').view()).toMatchObject({ lives: 5, protected: false });
  expect(game.guess('z').solve('flock').view().lives).toBe(3);
});

test('the right word fills the super blank, but opens no box', () => {
  const game = table('clock').superBlankAt(1).solve('clock');
  expect(game.view()).toMatchObject({ phase: 'over', superBlank: null, opened: null });
});

test("a word's place among the used letters allows for those that a box gave", () => {
  const game = table('clock').superBlankAt(1).solve('cloak').guess('l').open('vowels');
  const { guessed, wordGuesses } = game.solve('block').guess('z').view();
  expect(guessed).toEqual(['l', 'o', 'z']);
  expect(wordGuesses.map(({ after }) => after)).toEqual([0, 2]);
});

test('a wrong word starts the clock anew, within the same run of guesses', () => {
  const game = table('clock');
  const turns = [game.state, game.solve('cloak').state, game.guess('z').state].map(rules.turn);
  expect(new Set(turns.map(({ name }) => name)).size).toBe(3);
  expect(new Set(turns.map(({ run }) => run)).size).toBe(1);
});

test('a wrong word is read by whoever typed it, and by no opponent, teammate or spectator', () => {
  const move = { type: 'solve', word: 'you smell' };
  const alone = table('clock').play(move);
  const context = { playerId: 'ada', team: ['ada', 'bob'] };
  const inTeam = orThrow(rules.play(table('clock').state, 1, move, context));

  expect(hangmanContract.view.parse(alone.view(1)).wordGuesses).toEqual([
    { word: 'you smell', hit: false, after: 0 },
  ]);
  const over = rules.resign(alone.state, 1);
  const views = [alone.view(0), alone.view(), rules.view(over, 0), rules.view(inTeam, 1)];
  for (const view of views)
    expect(view.wordGuesses).toEqual([{ word: null, hit: false, after: 0 }]);
  expect(JSON.stringify([hangman.recorded(move), hangman.facts(over)])).not.toContain('smell');
});

test("a challenge's maker gets every guess in order, and history the letters and the guesser", () => {
  const { state } = table('clock').solve('about').guess('cz').solve('cheek').solve('clock');
  expect(dealing.tryOf(state)).toEqual({
    guesses: ['about', 'c', 'z', 'cheek', 'clock'],
    progress: 100,
    outcome: 'solved',
    points: 3,
  });
  expect(dealing.wordOf(state).blanks).toEqual(Array(5).fill(null));
  expect(hangman.facts(table('clock').solve('clock').state).rounds).toMatchObject([
    { guesserId: 'ada', guesses: [], outcome: 'solved' },
  ]);
});
