import en from '@reverse-hangman/shared/texts/en.json' with { type: 'json' };
import { createInstance } from 'i18next';
import { roundText } from './narration';

const t = await createInstance().init({
  lng: 'en',
  resources: { en: { translation: en } },
  interpolation: { escapeValue: false },
});

const tableOf = (count) => ({
  opponent: 'local',
  seats: Array.from({ length: count }, () => ({ players: [], computer: null })),
  yourSeats: [0, 1],
});

const deadEnd = {
  fragment: 'ghx',
  players: [0, 1, 0],
  loser: 0,
  ending: 'dead-end',
  word: 'ghost',
};
const stuck =
  'Player 1 adds X. Player 1 hit a dead end: no listed word starts with GHX. Still possible: ghost.';

test.each([
  [
    2,
    { mistake: { at: 2, winningLetters: ['a', 'e'] } },
    `${stuck} It was lost with X after GH. Playing A or E would have won.`,
  ],
  [
    3,
    { mistake: { at: 2, winningLetters: ['a'] } },
    `${stuck} It was lost with X after GH. Playing A would have been safe.`,
  ],
  [
    2,
    { mistake: { at: 0, winningLetters: [...'abcdef'] } },
    `${stuck} It was lost with the opening G. Playing A, B, C, D, or E, among others, would have won.`,
  ],
  [
    2,
    { mistake: null },
    `${stuck} Player 1 had no sure way out: against perfect play, it was lost from the start.`,
  ],
  [3, { mistake: null }, `${stuck} Player 1 had no sure way out against all the others together.`],
  [2, { ending: 'timeout', loser: 1, word: null, mistake: null }, 'Player 2 ran out of time.'],
])('among %i, a round with %j', (seats, round, text) => {
  expect(roundText(t, tableOf(seats), { ...deadEnd, ...round }, { language: 'en' })).toBe(text);
});

test('a lesson among everyday words says so', () => {
  const terms = { language: 'en', vocabulary: 'everyday' };
  expect(roundText(t, tableOf(2), { ...deadEnd, mistake: null }, terms)).toMatch(
    /from the start\. \(Rare words aside\.\)$/,
  );
});
