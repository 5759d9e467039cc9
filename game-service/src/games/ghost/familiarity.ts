import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { childrenOf, familiarityOf, isWord, type Tree } from './tree';

/** By rarity, roughly. */
const chancesKnown = [0.95, 0.75, 0.35];

/** Keeps the start of a very long word from being rounded to 0. */
const leastFamiliarity = 1e-6;

/** The chance that somebody thinks of a word. 0 for one that the computer must not head for. */
export function familiarityOfWord({ rarity, use }: LexiconEntry): number {
  if (rarity > maxCommonRarity || use === 'neither') return 0;
  const chance = chancesKnown[rarity] ?? 0;
  // An inflection comes to mind less readily than a base form.
  return use === 'choose' ? chance : chance ** 2;
}

/**
 * Works out the familiarity of every fragment from that of the words. People go on by any letter
 * that they know a word for, and finish one only if they see no other way.
 */
export function spreadFamiliarity(tree: Tree): void {
  /** By node: the chance that somebody knows any word that can come of it. */
  const known = Float32Array.from(tree.familiarities);
  for (let node = tree.size - 1; node >= 0; node--) {
    if (isWord(tree, node)) continue;
    let [seesNoWay, seesNoWord, ways, familiarWays] = [1, 1, 0, 0];
    for (const child of childrenOf(tree, node)) {
      const chance = known[child] ?? 0;
      if (isWord(tree, child)) seesNoWord *= 1 - chance;
      else {
        seesNoWay *= 1 - chance;
        ways += chance;
        familiarWays += chance * familiarityOf(tree, child);
      }
    }
    known[node] = 1 - seesNoWay * seesNoWord;
    const byGoingOn = ways && ((1 - seesNoWay) * familiarWays) / ways;
    tree.familiarities[node] = Math.max(
      byGoingOn + seesNoWay * (1 - seesNoWord),
      known[node] ? leastFamiliarity : 0,
    );
  }
}
