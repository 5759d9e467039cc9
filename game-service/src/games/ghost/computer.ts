import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { pick, type Random } from '../random';
import { safeMoves, type Solution } from './solution';
import {
  childrenOf,
  endOf,
  isWord,
  letterOf,
  nodeOf,
  strideFrom,
  type Node,
  type Tree,
} from './tree';

const lookAhead = 3;

/** More than any leaf scores. */
const certain = 2;

function bestOf(moves: Node[], score: (move: Node) => number): Node[] {
  const scores = moves.map(score);
  const best = Math.max(...scores);
  return moves.filter((_move, index) => scores[index] === best);
}

/** From -1 to 1: how much of what remains would be finished by the others. A long word counts more. */
function prospects(
  tree: Tree,
  start: Node,
  stride: number,
  isMine: (depth: number) => boolean,
): number {
  let [balance, total] = [0, 0];
  for (let node = endOf(tree, start) - 1; node >= start; node -= stride) {
    if (!isWord(tree, node)) continue;
    const depth = tree.depths[node] ?? 0;
    balance += isMine(depth) ? -depth : depth;
    total += depth;
  }
  return balance / total;
}

function lookingAhead({ tree, players }: Solution, start: Node): Node[] {
  const now = tree.depths[start] ?? 0;
  const stride = strideFrom(tree, start);
  /** Whether the last letter of a fragment this long is its own. */
  const isMine = (depth: number): boolean => (depth - 1 - now) % players === 0;

  function value(node: Node, alpha: number, beta: number): number {
    const depth = tree.depths[node] ?? 0;
    if (isWord(tree, node)) return isMine(depth) ? depth / 100 - certain : certain;
    if (depth === now + lookAhead) return prospects(tree, node, stride, isMine);

    const chooses = isMine(depth + 1);
    let [low, high] = [alpha, beta];
    for (const child of childrenOf(tree, node)) {
      if (chooses) low = Math.max(low, value(child, low, high));
      else high = Math.min(high, value(child, low, high));
      if (low >= high) break;
    }
    return chooses ? low : high;
  }
  return bestOf(childrenOf(tree, start), (move) => value(move, -Infinity, Infinity));
}

function movesAt(solution: Solution, node: Node, level: Level): Node[] {
  const { tree, lengths } = solution;
  const moves = childrenOf(tree, node);
  if (level === 'easy') return bestOf(moves, (move) => Number(!isWord(tree, move)));
  if (level === 'medium') return lookingAhead(solution, node);
  const safe = safeMoves(solution, node);
  return safe.length > 0 ? safe : bestOf(moves, (move) => lengths[move] ?? 0);
}

/** Null if no word starts with the fragment, as after a host has changed the list in mid-round. */
export function chooseLetter(
  solution: Solution,
  fragment: string,
  level: Level,
  random: Random,
): Letter | null {
  const node = nodeOf(solution.tree, fragment);
  const moves = node === null ? [] : movesAt(solution, node, level);
  return moves.length > 0 ? letterOf(solution.tree, pick(moves, random)) : null;
}
