import { newsBetween } from './news';

const [ann, bob, cat] = [
  { id: 'ann', name: 'Ann', seat: 0 },
  { id: 'bob', name: 'Bob', seat: 1 },
  { id: 'cat', name: 'Cat', seat: null },
];
const lobby = { status: 'lobby', gameId: 'first', hostId: 'ann', players: [ann, bob], rematch: [] };
const playing = { ...lobby, status: 'playing', gameId: 'second' };
const three = { players: [ann, bob, cat] };

test.each([
  ['somebody arrives', 'ann', lobby, three, { what: 'arrived', name: 'Cat' }],
  ['they themselves arrive', 'cat', lobby, three, undefined],
  ['somebody comes to watch a game', 'ann', playing, three, undefined],
  ['somebody leaves', 'ann', lobby, { players: [ann] }, undefined],
  ['the game begins', 'bob', lobby, playing, { what: 'begun' }],
  ['the game begins without them', 'cat', lobby, playing, undefined],
  ['the other side asks for a rematch', 'bob', lobby, { rematch: [0] }, { what: 'rematch' }],
  ['their own side asks', 'ann', lobby, { rematch: [0] }, undefined],
  ['a side asks while they watch', 'cat', { ...lobby, ...three }, { rematch: [0] }, undefined],
  ['the host hands over to them', 'bob', lobby, { hostId: 'bob' }, { what: 'host' }],
])('when %s, %s hears the right news', (_, reader, before, change, news) => {
  expect(newsBetween(before, { ...before, ...change }, reader)).toEqual(news);
});
