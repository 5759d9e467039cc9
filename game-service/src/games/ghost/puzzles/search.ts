// Exact play for two, among the words that begin with a fragment.
import type { Letter } from '@reverse-hangman/shared/letters/alphabet';
import { isEveryday, tiers, type Stocked } from '../../puzzles/stock';

/** A fragment, and all that can come of it. */
interface Branch {
  letter: Letter;
  /** The fragment itself, if it is a word. */
  word: Stocked | undefined;
  children: Branch[];
  /** The tier of the best known word that it is or leads to. */
  tier: number;
}

/** All of the words begin with the same `depth` letters. */
export function branchOf(words: readonly Stocked[], depth: number): Branch {
  const next = new Set(words.flatMap(({ letters }) => letters[depth] ?? []));
  return {
    letter: words[0]?.letters[depth - 1] ?? '',
    word: words.find(({ letters }) => letters.length === depth),
    children: Array.from(next, (letter) =>
      branchOf(
        words.filter(({ letters }) => letters[depth] === letter),
        depth + 1,
      ),
    ),
    tier: words.reduce<number>((least, { tier }) => Math.min(least, tier), tiers.doubtful),
  };
}

/** Whether it is a word, and no better known one goes on from it. */
const isFinal = ({ word, tier }: Branch): boolean => word?.tier === tier;

const mayEnd = (branch: Branch): boolean =>
  isFinal(branch) || (branch.word !== undefined && isEveryday(branch.word));

/**
 * Whether whoever made this fragment wins, although they head only for the best known words that
 * are left, and the other may head for any.
 */
export const surelyWins = (branch: Branch): boolean =>
  !mayEnd(branch) && branch.children.every(surelyLoses);

export const surelyLoses = (branch: Branch): boolean =>
  (isFinal(branch) && (branch.tier !== tiers.doubtful || branch.children.length === 0)) ||
  branch.children.some((child) => child.tier === branch.tier && surelyWins(child));

/** The everyday words that a round can end on. */
export const endingsOf = ({ word, children }: Branch): Stocked[] =>
  word && isEveryday(word) ? [word] : children.flatMap(endingsOf);

/** The everyday word that best play ends on: the winner hurries, and the loser plays for time. */
export function lastWordOf({ word, children }: Branch, depth: number): string {
  if (word && isEveryday(word)) return word.letters;
  const lines = children
    .filter(({ tier }) => tier <= tiers.everyday)
    .sort((a, b) => a.tier - b.tier)
    .map((child) => lastWordOf(child, depth + 1));
  const won = lines.filter(({ length }) => (length - depth) % 2 === 0);
  const [shortest] = won.sort((a, b) => a.length - b.length);
  return shortest ?? lines.reduce((long, line) => (line.length > long.length ? line : long), '');
}
