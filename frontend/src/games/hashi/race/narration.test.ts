import en from '@reverse-hangman/shared/texts/en.json' with { type: 'json' };
import { createInstance } from 'i18next';
import { bridgesSetBy, byPlace, raceVerdict } from './narration';

const t = await createInstance().init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
});

const game = {
  opponent: 'computer',
  seats: [
    { players: [{ id: 'ann', name: 'Ann' }], computer: null },
    { players: [], computer: 'easy' },
  ],
  yourSeats: [0],
};

test.each([
  [0, [41_900, null], [14, 9], 'You solved the Hashi board first, in 0:41.'],
  [1, [null, 65_000], [3, 14], 'Computer solved the Hashi board first, in 1:05.'],
  [0, [null, null], [9, 7], 'Time was up, and you had more correct bridges: 9 to 7.'],
  [1, [null, null], [7, 7], 'Time was up at 7 to 7 correct bridges. The coin chose Computer.'],
  [null, [null, null], [3, 2], undefined],
])('seat %s wins with the times %j and %j correct: %s', (winner, times, correct, verdict) => {
  const racers = times.map((timeMs, seat) => ({ timeMs, correct: correct[seat] }));
  expect(raceVerdict(t, game, winner, { racers })).toBe(verdict);
});

const bridge = (count) => ({ type: 'bridge', from: [0, 0], to: [2, 0], count });
const turn = (seat, move) => ({ seat, move });

test('a restart clears the board of its own seat alone', () => {
  const turns = [
    turn(0, bridge(2)),
    turn(1, bridge(2)),
    turn(0, { type: 'restart' }),
    turn(0, bridge(1)),
  ];
  expect([0, 1].map((seat) => bridgesSetBy(turns, seat))).toEqual([[bridge(1)], [bridge(2)]]);
});

test.each([
  ['places', [2, 3, 1], [2, 0, 1]],
  ['a shared place', [2, 1, 2], [1, 0, 2]],
  ['a racer without one', [null, 2, 1], [2, 1, 0]],
])('the results are in order with %s', (_, places, seats) => {
  expect(byPlace(places.map((place) => ({ place }))).map(([seat]) => seat)).toEqual(seats);
});
