import type { Vocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { pick, type Random } from '../random';
import { safeMoves, type Solution } from './solution';
import {
  aimedMoves,
  childrenOf,
  endOf,
  familiarityOf,
  isAimed,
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
    if (!isWord(tree, node) || !isAimed(tree, node)) continue;
    const depth = tree.depths[node] ?? 0;
    balance += isMine(depth) ? -depth : depth;
    total += depth;
  }
  return total && balance / total;
}

function lookingAhead({ tree, players }: Solution, start: Node, moves: Node[]): Node[] {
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
    for (const child of aimedMoves(tree, node)) {
      if (chooses) low = Math.max(low, value(child, low, high));
      else high = Math.min(high, value(child, low, high));
      if (low >= high) break;
    }
    return chooses ? low : high;
  }
  return bestOf(moves, (move) => value(move, -Infinity, Infinity));
}

/** `expert` also closes the ways out that rare words would give the others, where it can. */
function perfect(solution: Solution, node: Node, level: Level): Node[] {
  const { tree, lengths } = solution;
  const sure = level === 'expert' ? safeMoves(solution, node, solution.sure) : [];
  if (sure.length > 0) return sure;
  const safe = safeMoves(solution, node);
  return safe.length > 0 ? safe : bestOf(aimedMoves(tree, node), (move) => lengths[move] ?? 0);
}

/** Of the perfect moves, those after which the round is likeliest to end on a word that people know. */
function plainest(solution: Solution, start: Node, level: Level): Node[] {
  const { tree, players } = solution;
  function chanceAfter(node: Node, played: number): number {
    if (isWord(tree, node) || !isAimed(tree, node)) return familiarityOf(tree, node);
    if (played % players === 0)
      return Math.max(
        ...perfect(solution, node, level).map((move) => chanceAfter(move, played + 1)),
      );
    let [sum, total] = [0, 0];
    for (const move of aimedMoves(tree, node)) {
      sum += familiarityOf(tree, move) * chanceAfter(move, played + 1);
      total += familiarityOf(tree, move);
    }
    return (Math.min(total, 1) * sum) / total;
  }
  const moves = perfect(solution, start, level);
  const chances = moves.map((move) => chanceAfter(move, 1));
  const enough = 0.9 * Math.max(...chances);
  return moves.filter((_move, index) => (chances[index] ?? 0) >= enough);
}

/** For a fragment of no word that it knows: what follows its last letters where those begin one. */
function guesses(tree: Tree, fragment: string): Node[] {
  const ending = fragment.slice(1);
  const node = nodeOf(tree, ending);
  const isKnown = node !== null && isAimed(tree, node) && !isWord(tree, node);
  return node !== null && (isKnown || ending === '')
    ? aimedMoves(tree, node)
    : guesses(tree, ending);
}

/** A move that is a tenth less familiar than another comes to mind a third as often. */
const readiness = (tree: Tree, move: Node): number => familiarityOf(tree, move) ** 10;

/** One of the moves, as it comes to mind. */
function recall(tree: Tree, moves: Node[], random: Random): Node {
  let left = random() * moves.reduce((sum, move) => sum + readiness(tree, move), 0);
  return moves.find((move) => (left -= readiness(tree, move)) < 0) ?? pick(moves, random);
}

/** How many everyday words it thinks of before it moves. As a person does, it overlooks the rest. */
const wordsRecalled = { easy: 3, medium: 10 };

export interface Player {
  level: Level;
  vocabulary: Vocabulary;
}

function movesAt(solution: Solution, fragment: string, player: Player, random: Random): Node[] {
  const { tree } = solution;
  const { level, vocabulary } = player;
  const node = nodeOf(tree, fragment);
  if (node === null || childrenOf(tree, node).length === 0) return [];
  if (level === 'hard' || level === 'expert')
    return vocabulary === 'full' ? perfect(solution, node, level) : plainest(solution, node, level);
  if (!isAimed(tree, node)) return guesses(tree, fragment);

  const all = aimedMoves(tree, node);
  const inMind =
    vocabulary === 'full'
      ? all
      : [...new Set(Array.from({ length: wordsRecalled[level] }, () => recall(tree, all, random)))];
  return level === 'easy'
    ? bestOf(inMind, (move) => Number(!isWord(tree, move)))
    : lookingAhead(solution, node, inMind);
}

/** Null if no word starts with the fragment, as after a host has changed the list in mid-round. */
export function chooseLetter(
  solution: Solution,
  fragment: string,
  player: Player,
  random: Random,
): Letter | null {
  const { tree } = solution;
  const moves = movesAt(solution, fragment, player, random);
  if (moves.length === 0) return null;
  return letterOf(tree, recall(tree, moves, random));
}
