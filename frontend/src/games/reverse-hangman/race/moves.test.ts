import { bridgesSetBy } from './moves';

const bridge = (count) => ({ type: 'bridge', from: [0, 0], to: [2, 0], count });
const turn = (seat, move) => ({ seat, move: { type: 'tiebreak', move } });

test('a restart clears the board of its own seat alone', () => {
  const turns = [
    { seat: 0, move: { type: 'word', word: 'clock' } },
    turn(0, bridge(2)),
    turn(1, bridge(2)),
    turn(0, { type: 'restart' }),
    turn(0, bridge(1)),
  ];
  expect([0, 1].map((seat) => bridgesSetBy(turns, seat))).toEqual([[bridge(1)], [bridge(2)]]);
});
