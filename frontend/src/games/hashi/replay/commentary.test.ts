import { commentOn } from './commentary';

test('the last move of a race that was called off names no draw', () => {
  const game = {
    seats: [{ players: [] }, { players: [] }],
    yourSeats: [0],
    view: { racers: [] },
    result: { winners: [], reason: 'called-off', calledOffBy: [0] },
  };
  const frame = { game, turn: { seat: 0, move: { type: 'resign' } } };
  expect(commentOn((key) => key, frame)).toBe('play.resigned play.calledOff');
});
