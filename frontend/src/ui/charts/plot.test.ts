import { axisFor, frame, pointsOf } from './plot';

test.each([
  [
    [1500, 1500],
    [1500, 1501],
  ],
  [
    [1500, 1662.3],
    [1500, 1550, 1600, 1650, 1700],
  ],
  [
    [0, 2],
    [0, 1, 2],
  ],
  [
    [0, 870],
    [0, 200, 400, 600, 800, 1000],
  ],
])('%j is ruled at %j', (values, ruled) => {
  expect(axisFor(values).rules).toEqual(ruled);
});

test('time runs to the right, and a higher value lies higher', () => {
  const { left, right, top, bottom } = frame;
  const values = [1500, 1600, 1550];
  expect(pointsOf(values, axisFor(values))).toEqual([
    { x: left, y: bottom },
    { x: (left + right) / 2, y: top },
    { x: right, y: (top + bottom) / 2 },
  ]);
});
