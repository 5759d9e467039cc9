import { createHash } from 'node:crypto';
import { table, wordAction } from './testing/table';

// Ways to guess "clock", as far as the goal.
const noble = 'abdefghijmnpqrstuvw';
const bruised = 'zoabdefghijmnwxycvt';
const lastLifeAtTheGoal = 'clabdefghijmnpqrsto';

const shown = (pattern) => pattern.map((cell) => cell ?? '_').join('');

test('the worked round', () => {
  const match = table().choose('clock');
  expect(match.view()).toMatchObject({ phase: 'guessing', lives: 3, goal: 8, remaining: 26 });

  for (const [letters, lives, remaining, pattern, phase] of [
    ['z', 3, 25, '_____', 'guessing'],
    ['o', 2, 24, '__o__', 'guessing'],
    ['abdefghijmnwxy', 2, 10, '__o__', 'guessing'],
    ['c', 1, 9, 'c_oc_', 'guessing'],
    ['v', 1, 8, 'c_oc_', 'guessing'],
    ['t', 1, 7, 'c_oc_', 'deciding'],
  ]) {
    const view = match.guess(letters).view();
    expect([view.lives, view.remaining, shown(view.pattern), view.phase]).toEqual([
      lives,
      remaining,
      pattern,
      phase,
    ]);
  }
  expect(match.view().offer).toEqual({ bank: 'sweep', continue: ['clean-sweep'] });
});

test.each([
  ['clock', 3, 8],
  ['house', 3, 10],
  ['planet', 4, 12],
  ['monster', 4, 14],
  ['computer', 5, 16],
  ['mississippi', 3, 8],
])('%s gives %i lives and a goal of %i', (word, lives, goal) => {
  expect(table().choose(word).view()).toMatchObject({ lives, maxLives: lives, goal });
});

test.each([
  ['clo', null, '', 'hanged', 0],
  [bruised, 'bank', '', 'sweep', 1],
  [bruised, 'continue', 'pqrsu', 'clean-sweep', 2],
  ['cabdefghijmnpqrstuv', 'continue', 'lwxyz', 'clean-sweep', 2],
  [bruised, 'continue', 'pqrsl', 'failed-clean-sweep', 0],
  [noble, 'continue', 'clo', 'failed-clean-sweep', 0],
  [noble, 'bank', '', 'noble-sweep', 3],
  [noble, 'continue', 'xcyz', 'noble-clean-sweep', 6],
  [noble, 'continue', 'xyz', 'royal-sweep', 10],
  ['abdefghijmnpqrstuvc', 'bank', '', 'sweep', 1],
])('clock, guessing %s, then %s %s: %s', (guesses, decision, more, outcome, points) => {
  const match = table().choose('clock').guess(guesses);
  if (decision) match.play({ type: decision }).guess(more);

  expect(match.view()).toMatchObject({
    phase: 'choosing',
    score: [0, points],
    rounds: [{ word: 'clock', guesser: 1, outcome, points, guesses: [...guesses, ...more] }],
  });
});

test('a noble start offers 3 to bank, and 10 or 6 to go on', () => {
  expect(table().choose('clock').guess(noble).view().offer).toEqual({
    bank: 'noble-sweep',
    continue: ['royal-sweep', 'noble-clean-sweep'],
  });
});

test('who continues cannot bank later', () => {
  const match = table().choose('clock').guess(noble).goOn().guess('x');
  expect(match.attempt({ type: 'bank' }).refusal.code).toBe('wrong-phase');
});

test.each([
  [{ type: 'guess', letter: 'z' }, 'already-guessed'],
  [{ type: 'guess', letter: 'Z' }, 'already-guessed'],
  [{ type: 'guess', letter: '7' }, 'not-a-letter'],
  [{ type: 'guess', letter: '-' }, 'not-a-letter'],
  [{ type: 'guess', letter: 'ab' }, 'not-a-letter'],
  [{ type: 'bank' }, 'wrong-phase'],
  [{ type: 'continue' }, 'wrong-phase'],
  [{ type: 'tiebreak', move: { type: 'throw', hand: 'rock' } }, 'wrong-phase'],
  [wordAction('house'), 'wrong-phase'],
])('while guessing, %j is refused as %s', (action, code) => {
  expect(table().choose('clock').guess('z').attempt(action).refusal.code).toBe(code);
});

test('letter case and accents never matter, and a hyphen shows from the start', () => {
  expect(shown(table().choose('clock').guess('C').view().pattern)).toBe('c__c_');
  expect(shown(table().choose('café').guess('e').view().pattern)).toBe('___e');
  expect(shown(table().choose('ice-cream').view().pattern)).toBe('___-_____');
});

describe('a match', () => {
  test('swaps the roles each round, and the higher total wins', () => {
    const match = table({ rounds: 4 });
    const wordmasters = [];
    for (const guesses of [bruised, noble, bruised, bruised]) {
      wordmasters.push(...match.toMove());
      expect(match.result()).toBeNull();
      match.choose('clock').guess(guesses).bank();
    }
    expect(wordmasters).toEqual([0, 1, 0, 1]);
    expect(match.view()).toMatchObject({ phase: 'over', round: 4, score: [4, 2] });
    expect(match.result()).toEqual({ winners: [0], reason: 'score' });
    expect(match.toMove()).toEqual([]);
  });

  test('with equal totals is a draw', () => {
    const match = table().choose('clock').guess('clo').choose('clock').guess('clo');
    expect(match.result()).toEqual({ winners: [], reason: 'draw' });
  });

  test('is lost by resigning, however far ahead, and the word comes out', () => {
    const match = table().choose('clock').guess(noble).bank().choose('house').guess('z').resign(1);
    expect(match.result()).toEqual({ winners: [0], reason: 'resignation' });
    expect(match.view().rounds[1]).toMatchObject({ word: 'house', outcome: null, points: 0 });
  });
});

describe('a tiebreak', () => {
  const tied = (tiebreaker, seed) =>
    table({ tiebreaker }, seed).choose('clock').guess(lastLifeAtTheGoal);

  test('starts when one guess takes the last life and reaches the goal', () => {
    const match = tied('rock-paper-scissors');
    expect(match.view()).toMatchObject({ phase: 'tiebreak', lives: 0, remaining: 7 });
    expect(match.toMove()).toEqual([0, 1]);
  });

  test.each([
    ['rock', 'paper', 'sweep', 1],
    ['paper', 'scissors', 'sweep', 1],
    ['scissors', 'rock', 'sweep', 1],
    ['paper', 'rock', 'hanged', 0],
    ['scissors', 'paper', 'hanged', 0],
    ['rock', 'scissors', 'hanged', 0],
  ])("the wordmaster's %s against the guesser's %s: %s", (first, second, outcome, points) => {
    const [round] = tied('rock-paper-scissors').throw(1, second).throw(0, first).view().rounds;
    expect(round).toMatchObject({
      outcome,
      points,
      tiebreak: { view: { shown: [[first, second]] } },
    });
  });

  test('is replayed after a draw', () => {
    const match = tied('rock-paper-scissors').throw(0, 'rock').throw(1, 'rock');
    expect(match.view().phase).toBe('tiebreak');
    expect(match.toMove()).toEqual([0, 1]);
  });

  test('hides a choice until both are in', () => {
    const afterRock = tied('rock-paper-scissors').throw(0, 'rock');
    const afterPaper = tied('rock-paper-scissors').throw(0, 'paper');
    expect(afterRock.toMove()).toEqual([1]);
    for (const viewer of [1, 'spectator'])
      expect(afterRock.view(viewer)).toEqual(afterPaper.view(viewer));
  });

  test.each([
    [1, 2, 'sweep'],
    [2, 1, 'sweep'],
    [1, 1, 'hanged'],
    [2, 2, 'hanged'],
  ])('gives the odds to the guesser of each round: %i and %i is %s', (first, second, outcome) => {
    const match = tied('odds-and-evens').show(0, first).show(1, second);
    match.choose('clock').guess(lastLifeAtTheGoal).show(0, first).show(1, second);
    expect(match.view().rounds.map((round) => round.outcome)).toEqual([outcome, outcome]);
  });

  test("refuses another minigame's move", () => {
    const move = { type: 'throw', hand: 'rock' };
    expect(tied('odds-and-evens').attempt({ type: 'tiebreak', move }).refusal.code).toBe(
      'wrong-phase',
    );
  });

  test('set to random is either minigame', () => {
    const kinds = Array.from(
      { length: 20 },
      (_, seed) => tied('random', seed).view().tiebreak.kind,
    );
    expect(new Set(kinds)).toEqual(new Set(['rock-paper-scissors', 'odds-and-evens']));
  });
});

test('the commitment is the SHA-256 of a fresh 128-bit salt and the word as it is spelled', () => {
  const match = table().choose('café');
  const { commitment } = match.view();
  const [first, second] = match.guess('caf').choose('café').guess('caf').view().rounds;

  expect(first.salt).toMatch(/^[0-9a-f]{32}$/);
  expect(commitment).toBe(createHash('sha256').update(`${first.salt}:café`).digest('hex'));
  expect(second.salt).not.toBe(first.salt);
});
