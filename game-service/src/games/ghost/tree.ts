import { maxRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';

/** An index into a tree's arrays. A node's children come after it. */
export type Node = number;

const root: Node = 0;

/** No node has the root for a child or a sibling. */
const none: Node = 0;

/** Every fragment that a round can reach. A word ends the round, so it has no children. */
export interface Tree {
  size: number;
  /** The code of the fragment's last letter. No alphabet has one beyond U+FFFF. */
  codes: Uint16Array;
  depths: Uint8Array;
  firstChild: Int32Array;
  nextSibling: Int32Array;
  /** 0 for a fragment that is no word. Of two words, the one with less makes the better example. */
  ranks: Uint8Array;
}

function withRoom(tree: Tree | null, room: number): Tree {
  const larger = {
    size: tree?.size ?? 1,
    codes: new Uint16Array(room),
    depths: new Uint8Array(room),
    firstChild: new Int32Array(room),
    nextSibling: new Int32Array(room),
    ranks: new Uint8Array(room),
  };
  for (const column of ['codes', 'depths', 'firstChild', 'nextSibling', 'ranks'] as const)
    larger[column].set(tree?.[column] ?? []);
  return larger;
}

export const isWord = ({ ranks }: Tree, node: Node): boolean => ranks[node] !== 0;

function childWith({ codes, firstChild, nextSibling }: Tree, node: Node, code: number): Node {
  let child = firstChild[node] ?? none;
  while (child !== none && codes[child] !== code) child = nextSibling[child] ?? none;
  return child;
}

function add(tree: Tree, { letters, rarity, use }: LexiconEntry): void {
  let node = root;
  for (let at = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    let child = childWith(tree, node, code);
    if (child === none) {
      child = tree.size++;
      tree.codes[child] = code;
      tree.depths[child] = at + 1;
      tree.nextSibling[child] = tree.firstChild[node] ?? none;
      tree.firstChild[node] = child;
    }
    node = child;
    if (isWord(tree, node)) return;
  }
  tree.ranks[node] = 1 + (use === 'neither' ? maxRarity + 1 : rarity);
  tree.firstChild[node] = none;
}

export function growTree(words: Iterable<LexiconEntry>, minLength: number): Tree {
  let tree = withRoom(null, 1024);
  for (const entry of words) {
    if (tree.size + entry.letters.length > tree.codes.length)
      tree = withRoom(tree, 2 * tree.codes.length);
    if (entry.letters.length >= minLength) add(tree, entry);
  }
  return tree;
}

/** Null if no round can reach the fragment. */
export function nodeOf(tree: Tree, fragment: string): Node | null {
  let node = root;
  for (let at = 0; at < fragment.length; at++) {
    node = childWith(tree, node, fragment.charCodeAt(at));
    if (node === none) return null;
  }
  return node;
}

export function childrenOf({ firstChild, nextSibling }: Tree, node: Node): Node[] {
  const children: Node[] = [];
  for (let child = firstChild[node] ?? none; child !== none; child = nextSibling[child] ?? none)
    children.push(child);
  return children;
}

export const letterOf = ({ codes }: Tree, node: Node): Letter =>
  String.fromCharCode(codes[node] ?? 0);

/** The most common word that a fragment could still become, and of those the shortest. */
export function exampleFor(tree: Tree, fragment: string): string | null {
  let best = { word: null as string | null, rank: Infinity };
  function visit(node: Node, letters: string): void {
    const rank = 100 * (tree.ranks[node] ?? 0) + letters.length;
    if (isWord(tree, node) && rank < best.rank) best = { word: letters, rank };
    for (const child of childrenOf(tree, node)) visit(child, letters + letterOf(tree, child));
  }
  const start = nodeOf(tree, fragment);
  if (start !== null) visit(start, fragment);
  return best.word;
}
