import en from '@reverse-hangman/shared/texts/en.json' with { type: 'json' };
import { createInstance } from 'i18next';
import { raceVerdict } from './verdict';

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
  ['sweep', [41_900, null], [14, 9], 'You solved the Hashi board first, in 0:41.'],
  ['hanged', [null, 65_000], [3, 14], 'Computer solved the Hashi board first, in 1:05.'],
  ['sweep', [null, null], [9, 7], 'Time was up, and you had more correct bridges: 9 to 7.'],
  [
    'hanged',
    [null, null],
    [7, 7],
    'Time was up at 7 to 7 correct bridges. The coin chose Computer.',
  ],
  [null, [null, null], [null, null], undefined],
])('%s with the times %j and %j correct: %s', (outcome, times, correct, verdict) => {
  const racers = times.map((timeMs, seat) => ({ timeMs, correct: correct[seat] }));
  expect(raceVerdict(t, game, { outcome, guesser: 0 }, { racers })).toBe(verdict);
});
