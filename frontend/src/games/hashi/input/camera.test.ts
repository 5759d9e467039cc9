import { boxOf } from '../board/geometry';
import { carried, scaleOf, showing, spotAt, viewOf, wholeBoard } from './camera';

const scene = { board: boxOf({ width: 30, height: 30 }), frame: { width: 340, height: 400 } };
const finger = { x: 100, y: 220 };
const close = carried(scene, wholeBoard, finger, finger, 3);
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('what lies under the fingers stays under them', () => {
  const moved = { x: 140, y: 200 };
  const pinched = carried(scene, close, finger, moved, 1.5);
  expect(spotAt(scene, pinched, moved)).toEqual(near(spotAt(scene, wholeBoard, finger)));
});

test('the view cannot leave the board, or zoom without end', () => {
  const flung = carried(scene, close, finger, { x: 9000, y: 9000 });
  expect(viewOf(scene, flung)).toMatchObject(near(scene.board));
  expect(carried(scene, close, finger, finger, 0.01).zoom).toBe(1);
  expect(scaleOf(scene, carried(scene, close, finger, finger, 99))).toBeCloseTo(96);
});

test('the view moves only for what is out of it, and widens for what does not fit', () => {
  const seen = spotAt(scene, close, { x: 170, y: 150 });
  expect(viewOf(scene, showing(scene, close, [seen]))).toMatchObject(near(viewOf(scene, close)));
  const wide = viewOf(
    scene,
    showing(scene, close, [
      { x: 10, y: 29 },
      { x: 28, y: 29 },
    ]),
  );
  expect([wide.x < 10, wide.x + wide.width > 28, wide.y + wide.height > 29]).toEqual([
    true,
    true,
    true,
  ]);
});
