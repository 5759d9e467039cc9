import { sceneOf } from './match';
import { soundOf } from './staging';
import { hasLearned, tipFor } from './tips';

/** Seat 1 guesses *clock*, and the reader holds `yourSeats`. */
const guessing = (letters, { yourSeats = [1], ...view } = {}) => ({
  status: 'playing',
  opponent: 'computer',
  daily: null,
  toMove: [1],
  yourSeats,
  view: {
    phase: 'guessing',
    round: 1,
    guesser: 1,
    commitment: 'sealed',
    guessed: Array.from(letters),
    pattern: Array.from('clock', (letter) => (letters.includes(letter) ? letter : null)),
    lives: 3 - Array.from(letters).filter((letter) => 'clok'.includes(letter)).length,
    rounds: [],
    ...view,
  },
});
const ended = (outcome, points) => ({ guesser: 1, outcome, points });

test.each([
  ['', {}, 'opening', undefined],
  ['z', {}, 'safe', 'good'],
  ['zo', {}, 'hit', 'bad'],
  ['zoca', {}, 'lastLife', 'good'],
  ['z', { phase: 'deciding' }, 'deciding', 'good'],
  ['z', { doubled: true }, 'doubled', 'good'],
  ['z', { yourSeats: [0] }, 'watching', 'move'],
  ['clo', { tiebreak: { kind: 'odds-and-evens' } }, undefined, 'bad'],
  ['', { rounds: [ended('sweep', 1)] }, 'points', 'win'],
  ['', { rounds: [ended('hanged', 0)] }, 'points', 'lose'],
  ['', { rounds: [ended('sweep', 1)], yourSeats: [0] }, 'points', 'lose'],
  ['', { rounds: [ended('hanged', 0)], yourSeats: [0] }, 'points', 'win'],
  ['', { rounds: [ended('hanged', 0)], yourSeats: [0, 1] }, 'points', 'lose'],
])('after "%s" with %j, the tip is %s and the sound %s', (letters, rest, tip, cue) => {
  const game = guessing(letters, rest);
  const scene = sceneOf(game, 0);
  expect([tipFor(game, scene), soundOf(game, scene)[1]]).toEqual([tip, cue]);
});

test('the tips last until the player has gone on from a round in each role', () => {
  const learnedAfter = (played, seen, yourSeats = [1]) => {
    const game = guessing('', { yourSeats, rounds: Array(played).fill(ended('sweep', 1)) });
    return hasLearned(game, sceneOf(game, seen));
  };
  expect([learnedAfter(1, 1), learnedAfter(2, 1), learnedAfter(2, 2)]).toEqual([
    false,
    false,
    true,
  ]);
  expect(learnedAfter(2, 2, [])).toBe(false);
});
