import { byPlace } from './standing';

test.each([
  ['places', [2, 3, 1], [2, 0, 1]],
  ['a shared place', [2, 1, 2], [1, 0, 2]],
  ['a racer without one', [null, 2, 1], [2, 1, 0]],
])('the results are in order with %s', (_, places, seats) => {
  expect(byPlace(places.map((place) => ({ place }))).map(([seat]) => seat)).toEqual(seats);
});
