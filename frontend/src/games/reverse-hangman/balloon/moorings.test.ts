import { pieces } from '../../../play/drawing/poses';
import { lastTouched, moorings, wearOf } from './moorings';

const wearAt = (erased) => moorings.map((_mooring, place) => wearOf(place, erased));

test('each piece of the gallows is a rope frayed or cut, and one holds until the goal', () => {
  const steps = Array.from({ length: pieces.length + 1 }, (_, erased) => wearAt(erased));
  expect(new Set(steps.map(String)).size).toBe(steps.length);
  expect(new Set(steps[0])).toEqual(new Set(['whole']));
  expect(steps.at(-2).filter((wear) => wear !== 'cut')).toEqual(['frayed']);
  expect(new Set(steps.at(-1))).toEqual(new Set(['cut']));
  expect([lastTouched(0), lastTouched(pieces.length - 1).end]).toEqual([undefined, 'peg']);
});
