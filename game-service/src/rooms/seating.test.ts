import { limits } from '@reverse-hangman/shared/limits';
import { join, seatForGame, takeSeat } from './seating';

const guest = (name, id = name) => ({ id, name, guest: true });

const roomWith = (players, kind = 'hangman', computers = [null, null]) =>
  players.reduce((room, player) => join(room, player).value, {
    kind,
    computers,
    members: [],
    removedIds: [],
    rematch: [],
    playing: false,
  });

const seatsIn = ({ members }) => members.map(({ seat }) => seat);
const namesIn = ({ members }) => members.map(({ player }) => player.name);
const crowd = (size) => Array.from({ length: size }, (_, number) => guest(`pupil ${number}`));

test('who finds no seat watches, until the room is full', () => {
  const room = roomWith(crowd(limits.playersInRoom), 'odds-and-evens');
  expect(seatsIn(room)).toEqual([0, 1, ...Array(limits.playersInRoom - 2).fill(null)]);
  expect(join(room, guest('Late'))).toMatchObject({ ok: false, refusal: { code: 'room-full' } });
});

test.each([
  ['ghost', [0, null, 1, 2, 3, 4], 8],
  ['hashi', [0, null, 1, 2, 3, 4], 10],
  ['reverse-hangman', [0, null, 0, 1, 0, 1], 2],
])('changing the game to %s keeps the seats only if all fit: %j', (kind, seats, seatCount) => {
  const before = takeSeat(roomWith(crowd(6), 'hangman', [null, null]), 'pupil 1', null).value;
  const room = seatForGame({ ...before, computers: [null, 'hard'] }, kind);
  expect([room.kind, seatsIn(room), room.computers]).toEqual([
    kind,
    seats,
    Array(seatCount).fill(null),
  ]);
});

test('a seat that the other game lacks is not kept', () => {
  const room = takeSeat(roomWith(crowd(2), 'ghost', Array(4).fill(null)), 'pupil 1', 3).value;
  expect(seatsIn(seatForGame(room, 'hashi'))).toEqual([0, 3]);
  expect(seatsIn(seatForGame(room, 'hangman'))).toEqual([0, 1]);
});

const long = `${'a'.repeat(21)}😀b`;

test.each([
  ['guests', [guest('Ann', 1), guest('ANN', 2), guest('Ann', 3)], ['Ann', 'ANN 2', 'Ann 3']],
  [
    'a guest who comes again',
    [guest('Ann', 1), guest('Ann', 2), guest('Ann', 2)],
    ['Ann', 'Ann 2'],
  ],
  [
    'the first, who comes again',
    [guest('Ann', 1), guest('Ann', 2), guest('Ann', 1)],
    ['Ann', 'Ann 2'],
  ],
  [
    'a name that is cut after a space',
    [guest(`${'a'.repeat(21)} bc`, 1), guest(`${'a'.repeat(21)} bc`, 2)],
    [`${'a'.repeat(21)} bc`, `${'a'.repeat(21)} 2`],
  ],
  [
    'look-alikes',
    [guest('Ann', 1), guest('Ann\u200b', 2), guest('\u0410nn', 3)],
    ['Ann', 'Ann\u200b 2', '\u0410nn 3'],
  ],
  [
    'accounts that look alike, however often they come',
    [1, 2, 1, 2].map((id) => ({ id, name: id === 1 ? 'Ian' : 'lan', guest: false })),
    ['Ian', 'lan 2'],
  ],
  ['an account', [guest('Ann', 1), { id: 2, name: 'Ann', guest: false }], ['Ann 2', 'Ann']],
  ['the longest names', [guest(long, 1), guest(long, 2)], [long, `${'a'.repeat(21)} 2`]],
])('namesakes are told apart: %s', (_who, arrivals, names) => {
  expect(namesIn(roomWith(arrivals))).toEqual(names);
});
