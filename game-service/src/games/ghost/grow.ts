import {
  maxCommonRarity,
  maxRarity,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import type { Vocabulary } from '@reverse-hangman/shared/games/ghost/terms';
import { sharedArray } from '../shared-array';
import { familiarityOfWord, spreadFamiliarity } from './familiarity';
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
  familiarities: Float32Array;
  /** 1 for a fragment that a word which counts begins with, and is longer than. */
  leadsOn: Uint8Array;
  /** 1 for a word that counts: one that ends a round whatever could come after it. */
  counts: Uint8Array;
}

/** Behind every other, so that the computer neither names it nor heads for it if it has a choice. */
const offensiveRank = maxRarity + 2;

function withRoom(sapling: Sapling | null, room: number): Sapling {
  const larger = {
    size: sapling?.size ?? 1,
    codes: new Uint16Array(room),
    firstChild: new Int32Array(room),
    nextSibling: new Int32Array(room),
    ranks: new Uint8Array(room),
    familiarities: new Float32Array(room),
    leadsOn: new Uint8Array(room),
    counts: new Uint8Array(room),
  };
  for (const column of [
    'codes',
    'firstChild',
    'nextSibling',
    'ranks',
    'familiarities',
    'leadsOn',
    'counts',
  ] as const)
    larger[column].set(sapling?.[column] ?? []);
  return larger;
}

interface Standing {
  counts: boolean;
  /** Whether it is no word where a longer one already passes. */
  onlyIfNew: boolean;
}

function add(sapling: Sapling, entry: LexiconEntry, standing: Standing): void {
  const { letters, rarity, use } = entry;
  const { size, codes, firstChild, nextSibling, ranks, familiarities, leadsOn, counts } = sapling;
  let node = none;
  for (let at = 0; at < letters.length; at++) {
    if (standing.counts) leadsOn[node] = 1;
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
    if (counts[node]) return;
  }
  if (standing.onlyIfNew && node < size) return;
  ranks[node] = use === 'neither' ? offensiveRank : rarity + 1;
  familiarities[node] = familiarityOfWord(entry);
  counts[node] = Number(standing.counts);
}

/** Leaves a rank only to the words that end a round, and nothing after them. */
function prune({ size, firstChild, ranks, leadsOn, counts }: Sapling): void {
  for (let node = 0; node < size; node++) {
    if (leadsOn[node] && !counts[node]) ranks[node] = 0;
    if (ranks[node]) firstChild[node] = none;
  }
}

function layOut({ codes, firstChild, nextSibling, ranks, familiarities }: Sapling): Tree {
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
    familiarities: sharedArray(Float32Array, size),
  };

  /** Gives the first place that it has left free. */
  function place(node: Node, at: Node, depth: number): Node {
    tree.codes[at] = codes[node] ?? 0;
    tree.ranks[at] = ranks[node] ?? 0;
    tree.familiarities[at] = familiarities[node] ?? 0;
    tree.depths[at] = depth;
    let free = at + 1;
    for (let child = firstChild[node]; child; child = nextSibling[child])
      free = place(child, free, depth + 1);
    return (tree.ends[at] = free);
  }
  place(none, 0, 0);
  return tree;
}

/**
 * `forms` are further words, each after those that it begins with. They only fill dead ends, unless
 * they are everyday words and those are what counts.
 */
export function growTree(
  words: Iterable<LexiconEntry>,
  minLength: number,
  vocabulary: Vocabulary,
  forms: Iterable<LexiconEntry> = [],
): Tree {
  let sapling = withRoom(null, 1024);
  function addAll(entries: Iterable<LexiconEntry>, areForms: boolean): void {
    for (const entry of entries) {
      if (entry.letters.length < minLength) continue;
      if (sapling.size + entry.letters.length > sapling.codes.length)
        sapling = withRoom(sapling, 2 * sapling.codes.length);
      const isEveryday = vocabulary === 'everyday' && entry.rarity <= maxCommonRarity;
      add(sapling, entry, {
        counts: isEveryday || vocabulary === 'full',
        onlyIfNew: areForms && !isEveryday,
      });
    }
  }
  addAll(words, false);
  addAll(forms, true);
  prune(sapling);
  const tree = layOut(sapling);
  if (vocabulary === 'everyday') spreadFamiliarity(tree);
  else tree.familiarities.fill(1);
  return tree;
}
