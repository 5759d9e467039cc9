import { maxRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { sharedArray } from '../shared-array';
import type { Node, Tree } from './tree';

/** The root, which no node has for a child or a sibling. */
const none: Node = 0;

/** A tree that words can still be added to, in any order. */
interface Sapling {
  size: number;
  codes: Uint16Array;
  firstChild: Int32Array;
  nextSibling: Int32Array;
  ranks: Uint8Array;
}

function withRoom(sapling: Sapling | null, room: number): Sapling {
  const larger = {
    size: sapling?.size ?? 1,
    codes: new Uint16Array(room),
    firstChild: new Int32Array(room),
    nextSibling: new Int32Array(room),
    ranks: new Uint8Array(room),
  };
  for (const column of ['codes', 'firstChild', 'nextSibling', 'ranks'] as const)
    larger[column].set(sapling?.[column] ?? []);
  return larger;
}

function add(sapling: Sapling, { letters, rarity, use }: LexiconEntry): void {
  const { codes, firstChild, nextSibling, ranks } = sapling;
  let node = none;
  for (let at = 0; at < letters.length; at++) {
    const code = letters.charCodeAt(at);
    let child = firstChild[node] ?? none;
    while (child !== none && codes[child] !== code) child = nextSibling[child] ?? none;
    if (child === none) {
      child = sapling.size++;
      codes[child] = code;
      nextSibling[child] = firstChild[node] ?? none;
      firstChild[node] = child;
    }
    node = child;
    if (ranks[node] !== 0) return;
  }
  ranks[node] = 1 + (use === 'neither' ? maxRarity + 1 : rarity);
  firstChild[node] = none;
}

function layOut({ codes, firstChild, nextSibling, ranks }: Sapling): Tree {
  function countFrom(node: Node): number {
    let count = 1;
    for (let child = firstChild[node]; child; child = nextSibling[child]) count += countFrom(child);
    return count;
  }
  const size = countFrom(none);
  const tree = {
    size,
    codes: sharedArray(Uint16Array, size),
    depths: sharedArray(Uint8Array, size),
    ends: sharedArray(Uint32Array, size),
    ranks: sharedArray(Uint8Array, size),
  };

  /** Gives the first place that it has left free. */
  function place(node: Node, at: Node, depth: number): Node {
    tree.codes[at] = codes[node] ?? 0;
    tree.ranks[at] = ranks[node] ?? 0;
    tree.depths[at] = depth;
    let free = at + 1;
    for (let child = firstChild[node]; child; child = nextSibling[child])
      free = place(child, free, depth + 1);
    return (tree.ends[at] = free);
  }
  place(none, 0, 0);
  return tree;
}

export function growTree(words: Iterable<LexiconEntry>, minLength: number): Tree {
  let sapling = withRoom(null, 1024);
  for (const entry of words) {
    if (sapling.size + entry.letters.length > sapling.codes.length)
      sapling = withRoom(sapling, 2 * sapling.codes.length);
    if (entry.letters.length >= minLength) add(sapling, entry);
  }
  return layOut(sapling);
}
