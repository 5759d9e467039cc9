import { layoutOf, pairOf } from '@reverse-hangman/shared/games/hashi/layout';
import { parseBoard } from '@reverse-hangman/shared/games/hashi/notation/parse-board';

export const layoutFrom = (text) => layoutOf(parseBoard(text).value);

/** `across` and `down` cross at [2, 1]. */
export const harbour = layoutFrom(['4.2..', '.3..2', '3....', '.3.1.', '3.4.3'].join('\n'));

const pair = (from, to) => pairOf(harbour, { from, to });
export const top = pair([0, 0], [2, 0]);
export const left = pair([0, 0], [0, 2]);
export const across = pair([1, 1], [4, 1]);
export const down = pair([2, 0], [2, 4]);

export const positionWith = (bridges = {}, marks = []) => ({
  counts: harbour.pairs.map((_pair, index) => bridges[index] ?? 0),
  marks,
});
