import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { sharedArray } from '../shared-array';
import {
  aimedMoves,
  endOf,
  isAimedFrom,
  isWord,
  letterOf,
  nodeOf,
  type Node,
  type Tree,
} from './tree';

/**
 * Perfect play. With more than two players, a player is *safe* who cannot be made to lose even if
 * all the others try together. With two, that is winning. Everybody is taken to head for everyday
 * words, for as long as there are any.
 */
export interface Solution {
  tree: Tree;
  players: number;
  /** By node, a bit for each player. Bit 0 is that of whoever would add the first letter. */
  safe: Uint8Array;
  /** The same, if the others may head for any word. */
  sure: Uint8Array;
  /** By node: how long the last fragment gets, if the safe hurry and the doomed play for time. */
  lengths: Uint8Array;
}

export function solve(tree: Tree, players: number): Solution {
  const { size, depths } = tree;
  const safe = sharedArray(Uint8Array, size);
  const sure = sharedArray(Uint8Array, size);
  const lengths = sharedArray(Uint8Array, size);
  const everybody = (1 << players) - 1;

  for (let node = size - 1; node >= 0; node--) {
    const depth = depths[node] ?? 0;
    if (isWord(tree, node)) {
      safe[node] = sure[node] = everybody & ~(1 << ((depth - 1) % players));
      lengths[node] = depth;
      continue;
    }
    const mover = 1 << (depth % players);
    let [afterAll, afterSome, soonest, latest] = [everybody, 0, 255, 0];
    let [sureAfterAll, sureAfterSome] = [everybody, 0];
    for (let child = node + 1; child < endOf(tree, node); child = endOf(tree, child)) {
      sureAfterAll &= sure[child] ?? 0;
      if (!isAimedFrom(tree, node, child)) continue;
      sureAfterSome |= sure[child] ?? 0;
      const [after, length] = [safe[child] ?? 0, lengths[child] ?? 0];
      afterAll &= after;
      afterSome |= after;
      if (after & mover) soonest = Math.min(soonest, length);
      latest = Math.max(latest, length);
    }
    safe[node] = (afterAll & ~mover) | (afterSome & mover);
    sure[node] = (sureAfterAll & ~mover) | (sureAfterSome & mover);
    lengths[node] = afterSome & mover ? soonest : latest;
  }
  return { tree, players, safe, sure, lengths };
}

export function safeMoves(solution: Solution, node: Node, safe = solution.safe): Node[] {
  const { tree, players } = solution;
  const mover = 1 << ((tree.depths[node] ?? 0) % players);
  return aimedMoves(tree, node).filter((child) => (safe[child] ?? 0) & mover);
}

/** In the order of their codes. */
export function winningLetters(solution: Solution, fragment: string): Letter[] {
  const node = nodeOf(solution.tree, fragment);
  return node === null
    ? []
    : safeMoves(solution, node)
        .map((child) => letterOf(solution.tree, child))
        .sort();
}
