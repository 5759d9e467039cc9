import en from '@reverse-hangman/shared/texts/en.json' with { type: 'json' };
import { createInstance } from 'i18next';
import { cardTitle, openCardTitle } from './card-title';

const t = await createInstance().init({ lng: 'en', resources: { en: { translation: en } } });
const line = ({ headline, figure = '' }) => `${headline} ${figure}`.replace(/\p{Cf}/gu, '').trim();

const seats = ['Ann', 'Ben'].map((name) => ({ players: [{ id: name, name }], computer: null }));
const match = {
  opponent: 'online',
  seats,
  score: [0, 5],
  result: { winners: [1], reason: 'score' },
};
const race = {
  ...match,
  board: { racers: [2, 1].map((place) => ({ status: 'solved', place, timeMs: place * 9000 })) },
};

test.each([
  ['You win! 5 – 0', 'Ben', 'Ben', match],
  ['Ben wins! 0 – 5', 'Ann', 'Ann', match],
  ['Ann lost 0 – 5', 'Ann', 'Ben', match],
  ['Ben won 5 – 0', 'Ben', undefined, match],
  ['Ann: Place 2 of 2 0:18', 'Ann', 'Ben', race],
  ['Called off', 'Ann', 'Ann', { ...race, result: { winners: [], reason: 'called-off' } }],
])('"%s" is the card of %s, read by %s', (text, player, reader, game) => {
  expect(line(cardTitle(t, game, player, reader))).toBe(text);
});

test.each([
  ['Go on: round 3 5 – 0', { view: { round: 3, score: [0, 5], lives: 2 } }],
  ['Go on: 2 lives left', { view: { round: 1, score: [0, 0], lives: 2 }, daily: '2027-03-27' }],
  ['Go on: round 4, 1 lost', { view: { round: 4, losses: [2, 1] } }],
  ['Go on: 40% built', { view: { racers: [{ progress: 90 }, { progress: 40 }] } }],
  ['Go on', { view: {} }],
])('an unfinished game reads "%s"', (text, game) => {
  expect(line(openCardTitle(t, { yourSeats: [1], ...game }))).toBe(text);
});
