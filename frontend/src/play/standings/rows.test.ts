import { stepsOf } from './rows';

/** A table of these points, the best first. */
const tableOf = (points) =>
  points.map((one, index) => ({
    player: { id: String(index) },
    place: points.indexOf(one) + 1,
    points: one,
  }));

test.each([
  [[9, 7, 5, 3], '1:0 2:1 3:2'],
  [[9, 9, 5, 3], '1:0,1 3:2'],
  [[9, 5, 5, 5, 3], '1:0 2:1,2,3'],
  [[4, 0, 0], '1:0'],
  [[0, 0], ''],
])('with the points %j, the podium is "%s"', (points, podium) => {
  const steps = stepsOf(tableOf(points));
  const told = steps.map(({ place, players }) => `${place}:${players.map(({ id }) => id)}`);
  expect(told.join(' ')).toBe(podium);
});
