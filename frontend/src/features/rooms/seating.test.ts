import { drawLots, isShuffleEnough, isWorthDrawing, placesFor } from './seating';

const roomOf = (seats, teamSize = 4, computers = [null, null]) => ({
  hostId: 0,
  teamSize,
  computers,
  players: seats.map((seat, id) => ({ id, seat, connected: true })),
});
const fourSeats = [null, null, null, null];
const watchers = (count) => Array(count).fill(null);

/** The seats after a draw in which the last to come has the first lot. */
function afterDraw(room) {
  const seats = room.players.map(({ seat }) => seat);
  let lot = 1;
  for (const [id, seat] of drawLots(room, () => (lot /= 2))) {
    seats[id] = seat;
    if (seat !== null)
      expect(seats.filter((one) => one === seat).length).toBeLessThanOrEqual(room.teamSize);
  }
  return seats;
}

test.each([
  ['evens out the teams', roomOf([0, 0, 0, 1]), [1, 0, 1, 0]],
  ['swaps players between full teams', roomOf([0, 1, 0, 1], 2), [1, 0, 1, 0]],
  ['gives watchers a turn', roomOf([0, 1, null, null], 1), [null, null, 1, 0]],
  ['leaves a watching host out', roomOf([null, 0, 0]), [null, 1, 0]],
  ["leaves the computer's seat alone", roomOf([1, null], 1, ['easy', null]), [null, 1]],
])('a draw %s', (_, room, seats) => {
  expect(afterDraw(room)).toEqual(seats);
});

test.each([
  ['all have a seat, and each team somebody', roomOf([0, 0, 0, 1]), true],
  ['only the host watches', roomOf([null, 0, 1, 1]), true],
  ['a watcher is to have a chance', roomOf([0, 1, null]), false],
  ['a team is empty', roomOf([0, 0, 0]), false],
])('whether a shuffle is enough where %s', (_, room, isEnough) => {
  expect(isShuffleEnough(room)).toBe(isEnough);
});

test('a draw gives no seat to somebody who is away', () => {
  const room = roomOf([0, 1, null]);
  room.players[1].connected = false;
  expect(afterDraw(room)).toEqual([1, null, 0]);
});

test.each([
  ['two friends', roomOf([0, 1]), false],
  ['three friends', roomOf([0, 1, 0]), true],
  ['three against the computer', roomOf([0, 0, 0], 4, [null, 'easy']), false],
  ['three for four seats', roomOf([0, 1, 2], 1, fourSeats), false],
  ['a class for four seats', roomOf(watchers(30), 1, fourSeats), true],
])('whether lots are worth drawing among %s', (_, room, worth) => {
  expect(isWorthDrawing(room)).toBe(worth);
});

test.each([
  ['a team player', roomOf([0, 1]), [1, null]],
  ['a team player beside a full team', roomOf([0, 1, 1], 2), [null]],
  ['a watcher', roomOf([null, 1]), [0, 1]],
  ['a watcher of a game with single seats', roomOf([null, 0], 1, fourSeats), [1]],
  ['a player with a seat of their own', roomOf([0], 1, fourSeats), [null]],
])('where %s can be moved to', (_, room, places) => {
  expect(placesFor(room, room.players[0])).toEqual(places);
});
