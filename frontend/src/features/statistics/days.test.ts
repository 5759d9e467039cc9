import { everyDay } from './days';

const today = '2026-03-02';
const played = (...dates) => dates.map((date) => ({ date, games: 2, players: 1 }));

test('a day without games is a zero, at either end of the period too', () => {
  const days = everyDay(played('2026-03-01', '2026-02-27'), { from: '2026-02-26' }, today);
  expect(days.map(({ date, games }) => `${date} ${games}`)).toEqual([
    '2026-02-26 0',
    '2026-02-27 2',
    '2026-02-28 0',
    '2026-03-01 2',
    '2026-03-02 0',
  ]);
});

test.each([
  ['a first day gets a week', [today], {}, '2026-02-24', today],
  ['the future is left out', [today], { from: today, to: '2030-01-01' }, today, today],
  ['a slow clock hides no game', ['2026-03-03'], { from: today }, today, '2026-03-03'],
  ['a long period is cut', [today, '2020-01-01'], {}, '2025-11-23', today],
  ['old games stay in sight', ['2025-01-10', '2025-01-01'], {}, '2025-01-01', '2025-01-10'],
])('%s', (_name, dates, period, first, last) => {
  const days = everyDay(played(...dates), period, today);
  expect([days[0].date, days.at(-1).date]).toEqual([first, last]);
});
