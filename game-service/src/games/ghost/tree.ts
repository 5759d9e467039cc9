import type { Letter } from '@reverse-hangman/shared/letters/alphabet';

/** An index into a tree's arrays. */
export type Node = number;

const root: Node = 0;

/**
 * Every fragment that a round can reach. A word that ends the round has no children, and any other
 * is a fragment like the rest. Each node is followed by all that can come of it, and the last of
 * that is a word.
 */
export interface Tree {
  size: number;
  /** The code of the fragment's last letter. No alphabet has one beyond U+FFFF. */
  codes: Uint16Array;
  depths: Uint8Array;
  /** The first node that does not come of this one. */
  ends: Uint32Array;
  /** 0 for a fragment that is no word. Of two words, the one with less makes the better example. */
  ranks: Uint8Array;
  /**
   * The chance that people who play on from here end on a word that they know. 0 if the computer
   * heads for none of its words. Where all words count alike, it is 1 throughout.
   */
  familiarities: Float32Array;
}

export const isWord = ({ ranks }: Tree, node: Node): boolean => ranks[node] !== 0;

export const endOf = ({ ends }: Tree, node: Node): Node => ends[node] ?? 0;

export function childrenOf(tree: Tree, node: Node): Node[] {
  const children: Node[] = [];
  for (let child = node + 1; child < endOf(tree, node); child = endOf(tree, child))
    children.push(child);
  return children;
}

export const familiarityOf = ({ familiarities }: Tree, node: Node): number =>
  familiarities[node] ?? 0;

/** Whether a word can come of it that the computer heads for. */
export const isAimed = (tree: Tree, node: Node): boolean => familiarityOf(tree, node) > 0;

/** Whether the computer would go this way. Where only rare words are left, any of them will do. */
export const isAimedFrom = (tree: Tree, node: Node, child: Node): boolean =>
  isAimed(tree, child) || !isAimed(tree, node);

export const aimedMoves = (tree: Tree, node: Node): Node[] =>
  childrenOf(tree, node).filter((child) => isAimedFrom(tree, node, child));

export const letterOf = ({ codes }: Tree, node: Node): Letter =>
  String.fromCharCode(codes[node] ?? 0);

/** Null if no round can reach the fragment. */
export function nodeOf(tree: Tree, fragment: string): Node | null {
  let node: Node | undefined = root;
  for (const letter of fragment) {
    node = childrenOf(tree, node).find((child) => letterOf(tree, child) === letter);
    if (node === undefined) return null;
  }
  return node;
}

/** More than any bundled list has, and a few milliseconds' work. */
const maxScanned = 500_000;

/** For a scan of all that can come of a node: on a huge list, only every so many are looked at. */
export const strideFrom = (tree: Tree, node: Node): number =>
  Math.ceil((endOf(tree, node) - node) / maxScanned);

/** The most common word that a fragment could still become, and of those the shortest. */
export function exampleFor(tree: Tree, fragment: string): string | null {
  const start = nodeOf(tree, fragment);
  if (start === null) return null;
  const rankOf = (node: Node): number => 100 * (tree.ranks[node] ?? 0) + (tree.depths[node] ?? 0);
  const stride = strideFrom(tree, start);
  let best = endOf(tree, start) - 1;
  for (let node = best; node >= start; node -= stride)
    if (isWord(tree, node) && rankOf(node) <= rankOf(best)) best = node;

  let word = fragment;
  for (let node = start; node !== best; word += letterOf(tree, node))
    node = childrenOf(tree, node).findLast((child) => child <= best) ?? best;
  return isWord(tree, best) ? word : null;
}
