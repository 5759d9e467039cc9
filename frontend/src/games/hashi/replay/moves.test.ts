import { sketchOf } from '../board/sketch';
import { commentOn, countsAt, paceOf } from './moves';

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

test('each seat has its own bridges, whichever end they were drawn from, until it restarts', () => {
  const { layout } = sketchOf('2 3 1');
  const bridge = (seat, from, to, count) => ({
    seat,
    move: { type: 'bridge', from: [from, 0], to: [to, 0], count },
  });
  const frames = [
    undefined,
    bridge(0, 0, 2, 2),
    bridge(1, 4, 2, 1),
    { seat: 0, move: { type: 'hint' } },
    { seat: 0, move: { type: 'restart' } },
    bridge(1, 2, 4, 0),
  ].map((turn) => ({ turn }));
  const course = (seat) => frames.map((_frame, at) => countsAt(layout, frames, seat, at).join(''));

  expect(course(0)).toEqual(['00', '20', '20', '20', '00', '00']);
  expect(course(1)).toEqual(['00', '00', '01', '01', '01', '00']);
});

test.each([
  [0, 600, 1],
  [30, 600, 1],
  [300, 200, 1],
  [601, 100, 2],
  [40_000, 100, 67],
])('%i moves are played every %i ms, %i at a time', (moves, pauseMs, stride) => {
  expect(paceOf(moves)).toEqual({ pauseMs, stride });
});
