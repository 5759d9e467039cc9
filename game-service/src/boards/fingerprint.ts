import { createHash } from 'node:crypto';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { otherEnd, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { remember } from '../games/remember';

/** How many bridges far an island's label tells of its surroundings. */
const reach = 4;

function scrambled(label: number): number {
  const mixed = Math.imul(label ^ (label >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 13), 0x2c1b3c6d);
}

/**
 * Made of the numbers and of which island sees which, and of no coordinate. So a board keeps it
 * when it is turned, mirrored, stretched or set in more water.
 */
export const fingerprintOf = remember(({ islands, pairs, pairsAt }: Layout): string => {
  let labels = Int32Array.from(islands, ({ n }) => n);
  for (let step = 0; step < reach; step++) {
    const before = labels;
    labels = before.map((own, island) =>
      at(pairsAt, island).reduce(
        (label, pair) => label + scrambled(at(before, otherEnd(at(pairs, pair), island))),
        scrambled(~own),
      ),
    );
  }
  return createHash('sha256').update(labels.sort()).digest('base64url').slice(0, 22);
});
