import { directions, islandTowards } from '@reverse-hangman/shared/games/hashi/directions';
import { across, down, harbour, layoutFrom, left, positionWith, top } from '../testing/boards';
import { aimOfDrag, aimOfTap } from './aim';

const pair = (index) => ({ at: 'pair', pair: index });
const miss = (why) => ({ at: 'nothing', miss: why });

test.each([
  ['on an island', 0.3, 0.3, positionWith(), { at: 'island', island: 0 }],
  ['beside a lane', 1, -0.4, positionWith(), pair(top)],
  ['far from any lane', 3.5, -0.2, positionWith(), { at: 'nothing' }],
  ['at a crossing, nearer the lane across', 2.3, 1.1, positionWith(), pair(across)],
  ['at a crossing, nearer the lane down', 2.1, 1.3, positionWith(), pair(down)],
  ['at a crossing where one has a bridge', 2.3, 1.1, positionWith({ [down]: 1 }), pair(down)],
  ['at a crossing where one is marked', 2.1, 1, positionWith({}, [across]), pair(down)],
  ['at a crossing where one is not needed', 2, 1.1, positionWith({ [top]: 2 }), pair(across)],
  ['on a crossed lane, away from the bridge', 3, 1, positionWith({ [down]: 1 }), pair(across)],
])('a tap %s', (_where, x, y, position, aim) => {
  expect(aimOfTap(harbour, position, { x, y })).toEqual(aim);
});

test('there is water to tap between islands in touching cells', () => {
  const layout = layoutFrom('2x1m2:11');
  expect(aimOfTap(layout, { counts: [0], marks: [] }, { x: 0.4, y: 0 })).toEqual(pair(0));
});

test.each([
  ['a short way', 0.7, 0.1, pair(top)],
  ['past the neighbour', 0.2, 4, pair(left)],
  ['back to its island', 0.2, 0.1, { at: 'nothing' }],
  ['off the board', -1, 0, miss('no-neighbour')],
  ['aslant', 2, 2, miss('diagonal')],
  ['almost straight, onto an island of another row', 4, 1, miss('diagonal')],
])('a drag %s', (_where, x, y, aim) => {
  expect(aimOfDrag(harbour, 0, { x, y })).toEqual(aim);
});

test('the arrows lead from any island to every other', () => {
  for (const start of harbour.islands.keys()) {
    const reached = new Set([start]);
    for (const island of reached)
      for (const way of directions) reached.add(islandTowards(harbour, island, way) ?? island);
    expect(reached.size).toBe(harbour.islands.length);
  }
});
