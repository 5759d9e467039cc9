import { layoutOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';
import { noBridges } from '@reverse-hangman/shared/games/hashi/position';
import { orThrow } from '@reverse-hangman/shared/result';
import { nextDeduction } from './hint';
import { sentenceFor } from './sentence';

const layoutFor = (grid) => layoutOf(orThrow(parseBoard(grid)));

test.each([
  [
    '3.2\n...\n1..',
    'The 3 in row 1, column 1 needs every bridge still open to it, which makes two bridges to the 2 on its right and one bridge to the 1 below.',
  ],
  [
    '1.2\n...\n2.3',
    'The 2 in row 1, column 3 can get at most 1 from its other neighbours, so it needs at least one bridge to the 3 below.',
  ],
  [
    '3.3\n...\n3.3',
    'The 3 in row 1, column 1 can spare only one of the bridges still open to it, so it needs at least one bridge to the 3 on its right and one bridge to the 3 below.',
  ],
  [
    '2.2\n...\n2.2',
    'Two bridges between the 2 in row 1, column 1 and the 2 in row 1, column 3 would cut 2 islands off from the rest. ' +
      'So the 2 in row 1, column 1 can get at most 1 from its other neighbours, and needs at least one bridge to the 2 below.',
  ],
])('the first hint on %j', (grid, sentence) => {
  const layout = layoutFor(grid);
  expect(sentenceFor(layout, nextDeduction(layout, noBridges(layout)))).toBe(sentence);
});

const pair = 'between the 1 in row 1, column 1 and the 2 in row 1, column 3';
const forced = [{ from: [0, 0], to: [0, 2], count: 1 }];

test.each([
  ['mistake', 0, null, `No bridge belongs ${pair}.`],
  ['mistake', 1, null, `There is one bridge too many ${pair}.`],
  ['wrong-mark', 1, null, `Your mark is wrong: a bridge belongs ${pair}.`],
  ['search', 1, null, `No deduction is left here, but a solution has one bridge ${pair}.`],
  [
    'needed',
    1,
    { kind: 'starved', islands: [[2, 2]], forced },
    `There must be a bridge ${pair}: going without would force one other bridge and leave the 3 in row 3, column 3 short of bridges.`,
  ],
])('%s, with a count of %i', (reason, count, deadEnd, sentence) => {
  const bridges = [{ from: [0, 0], to: [2, 0], count }];
  const hint = { reason, island: null, bridges, deadEnd, ruledOut: [] };
  expect(sentenceFor(layoutFor('1.2\n...\n2.3'), hint)).toBe(sentence);
});
