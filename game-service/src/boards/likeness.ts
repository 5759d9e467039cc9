// Whether one Hashi board is another in disguise. It goes by the numbers and by which island sees
// which, and by no coordinate, so it sees through turning, mirroring, stretching and more water.
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { directions, pairTowards } from '@reverse-hangman/shared/games/hashi/directions';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { remember } from '../games/remember';

interface Place {
  n: number;
  /** The islands that it sees, clockwise from above. */
  sees: (number | undefined)[];
}

/** By direction on the original: the direction on the copy. */
type Turn = number[];

const turns: Turn[] = [1, 3].flatMap((sense) =>
  [0, 1, 2, 3].map((start) => [0, 1, 2, 3].map((way) => (start + sense * way) % 4)),
);

const placesOf = remember((layout: Layout): Place[] =>
  layout.islands.map(({ n }, island) => ({
    n,
    sees: directions.map((way) => {
      const pair = pairTowards(layout, island, way);
      return pair === undefined ? undefined : otherEnd(at(layout.pairs, pair), island);
    }),
  })),
);

/** By island: its number and those that it sees, however the board is turned. */
const outlooksOf = remember((layout: Layout): string[] =>
  placesOf(layout).map(({ n, sees }) => {
    const seen = sees.map((other) => (other === undefined ? 0 : at(layout.islands, other).n));
    return `${n} ${seen.sort().join('')}`;
  }),
);

const islandsByOutlook = remember((layout: Layout): Map<string, number[]> => {
  const islands = new Map<string, number[]>();
  outlooksOf(layout).forEach((outlook, island) => {
    if (islands.has(outlook)) islands.get(outlook)?.push(island);
    else islands.set(outlook, [island]);
  });
  return islands;
});

const agree = (own: Place, other: Place, turn: Turn): boolean =>
  own.n === other.n &&
  turn.every((to, way) => (own.sees[way] === undefined) === (other.sees[to] === undefined));

/** Walks both boards in step from a pair of islands, for as long as they mostly agree. */
function countAgreeing(
  original: Place[],
  copy: Place[],
  start: [number, number],
  turn: Turn,
): number {
  const twins = new Map([start]);
  const taken = new Set(twins.values());
  let lead = 0;
  let agreeing = 0;
  for (const [island, twin] of twins) {
    const [own, other] = [at(original, island), at(copy, twin)];
    const agrees = agree(own, other, turn);
    lead += agrees ? 1 : -1;
    if (agrees) agreeing++;
    else if (agreeing === 0 || lead < -2) break;
    turn.forEach((to, way) => {
      const [next, nextTwin] = [own.sees[way], other.sees[to]];
      if (next === undefined || nextTwin === undefined) return;
      if (twins.has(next) || taken.has(nextTwin)) return;
      twins.set(next, nextTwin);
      taken.add(nextTwin);
    });
  }
  return agreeing;
}

/** A large board has any few islands somewhere. This many in a row are no chance. */
const beyondChance = 14;
const share = 2 / 3;

/** The smallest boards are all much alike, so they must agree in every island. */
const fewest = 8;

/** A board that is all one pattern offers a start at every island. */
const maxStarts = 64;

/** Whether `board` holds most of `original`, whatever has been added, left out or changed. */
export function isCopyOf(original: Layout, board: Layout): boolean {
  const needed = Math.max(
    share * original.islands.length,
    Math.min(fewest, original.islands.length),
    Math.min(beyondChance, share * board.islands.length),
  );
  if (needed > Math.min(original.islands.length, board.islands.length)) return false;

  const inBoard = islandsByOutlook(board);
  const outlooks = outlooksOf(original);
  // Most boards are told apart here, without a walk.
  if (outlooks.filter((outlook) => inBoard.has(outlook)).length < needed / 3) return false;

  const starts = outlooks
    .map((outlook, island) => ({ island, twins: inBoard.get(outlook) ?? [] }))
    .sort((one, other) => one.twins.length - other.twins.length)
    .flatMap(({ island, twins }) =>
      twins.slice(0, maxStarts).map((twin): [number, number] => [island, twin]),
    );
  return starts
    .slice(0, maxStarts)
    .some((start) =>
      turns.some(
        (turn) => countAgreeing(placesOf(original), placesOf(board), start, turn) >= needed,
      ),
    );
}
