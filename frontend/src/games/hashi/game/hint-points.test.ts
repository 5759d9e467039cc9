import { readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { harbour, left, positionWith, top } from '../testing/boards';
import { isStillOpen, pointsOf, sentenceOf } from './hint-points';

async function speaking(lng) {
  const file = new URL(`../../../../../shared/generated/texts/${lng}.json`, import.meta.url);
  const translation = JSON.parse(readFileSync(file, 'utf8'));
  return createInstance().init({ lng, resources: { [lng]: { translation } } });
}

const right = (count) => ({ from: [0, 0], to: [2, 0], count });
const below = (count) => ({ from: [0, 0], to: [0, 2], count });
const points = (reason, bridges, more) =>
  pointsOf(harbour, { reason, bridges, island: null, deadEnd: null, ruledOut: [], ...more });
const corner = { island: [0, 0] };
const starved = { kind: 'starved', islands: [[4, 1]], forced: [below(1), below(2)] };
const closed = {
  kind: 'closed-off',
  islands: [
    [0, 0],
    [2, 0],
  ],
  forced: [],
};
const ends = 'between the 4 in row 1, column 1 and the 2 in row 1, column 3';

test.each([
  [points('mistake', [right(0)]), `no bridge belongs ${ends}.`],
  [points('mistake', [right(1)]), `one bridge too many ${ends}.`],
  [points('wrong-mark', [right(2)]), `a bridge does belong ${ends}.`],
  [points('search', [right(2)]), `a solution has two bridges ${ends}.`],
  [
    points('fill', [right(2), below(2)], corner),
    'still needs 3 bridges, and only 3 are open to it. That makes two bridges to the 2 on the right and two bridges to the 3 below.',
  ],
  [points('share', [below(1)], corner), 'at most 3 from its other neighbours'],
  [points('share', [right(2), below(1)], corner), 'still needs 3 of the 4 bridges open to it'],
  [
    points('needed', [right(2)], { deadEnd: starved }),
    'in one other place. Then the 2 in row 2, column 5 could not reach its number.',
  ],
  [
    points('share', [below(1)], {
      ...corner,
      ruledOut: [{ ...right(), most: 1, deadEnd: closed }],
    }),
    `two bridges ${ends}. Then the 2 ringed islands would be full, and cut off from the rest. So that is ruled out.`,
  ],
])('hint %# is told with its numbers, in both languages', async (hint, words) => {
  const { counts } = positionWith({ [top]: 1 });
  const told = (t) => hint.map((point) => sentenceOf(t, harbour, counts, point)).join(' ');
  expect(told(await speaking('en'))).toContain(words);
  expect(told(await speaking('de'))).toMatch(/^[^{]* in Zeile 1, Spalte 1[^{]*$/);
});

test('a hint stays up while it is half built', () => {
  const [hint] = points('fill', [right(2)], corner);
  const isOpen = (bridges) => isStillOpen(hint, positionWith().counts, positionWith(bridges));
  expect([{}, { [top]: 1 }, { [top]: 2 }, { [left]: 1 }].map(isOpen)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});
