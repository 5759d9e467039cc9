import { isLoopback, isReady } from './room';

test.each([
  ['a player on each seat', [0, 1], [null, null], true],
  ['a player and the computer', [0], [null, 'easy'], true],
  ['an empty seat', [0, 0, null], [null, null], false],
  ['the computer against itself', [null], ['easy', 'hard'], false],
])('ready with %s', (_, seats, computers, ready) => {
  expect(isReady({ players: seats.map((seat) => ({ seat })), computers })).toBe(ready);
});

test.each([
  ['localhost:3000', true],
  ['127.0.0.1', true],
  ['[::1]:3000', true],
  ['192.168.1.20:3000', false],
  ['localhost.example.com', false],
])('a link to %s stays on this device: %s', (host, stays) => {
  expect(isLoopback(`http://${host}/rooms/CDF347`)).toBe(stays);
});
