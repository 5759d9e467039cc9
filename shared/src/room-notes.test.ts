import { noteOnGame, noteOnNextGame } from './room-notes';

const wording = {
  t: (key, { names = [], count } = {}) => `${key.slice(7)}(${names.join() || (count ?? '')})`,
};
const member = (name, seat, fields) => ({ name, seat, leftOut: null, waiting: false, ...fields });
const waiting = (name) => member(name, null, { waiting: true });
const room = (players, ready = true) => ({ players, ready, computers: [null, null], teamSize: 2 });

test.each([
  ['nothing', room([member('A', 0), member('B', 1), member('C', null)]), ''],
  [
    'why too few are there',
    room([member('A', 0), member('B', 1, { leftOut: 'busy' })], false),
    'busy(B)',
  ],
  [
    'who is left out, and as many of those who wait as find a seat',
    room([
      member('A', 0),
      member('B', 1),
      member('C', 0, { leftOut: 'away' }),
      ...['D', 'E', 'F'].map(waiting),
    ]),
    'away(C) without() waiting(D,E)',
  ],
])('the note on the next game says %s', (_what, shown, note) => {
  expect(noteOnNextGame(shown, wording)).toBe(note);
});

test('of many who were left out, three are named', () => {
  const players = Array.from('ABCDE', (name) => member(name, null, { leftOut: 'away' }));
  expect(noteOnGame({ status: 'playing', players }, wording)).toBe('leftOut(A,B,C,more(2))');
});
