import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import { suitsGame } from '@reverse-hangman/shared/games/word-games';
import type { Mind } from '../game';
import { pick } from '../random';
import { asFarAsPossible } from '../wishes';

const fairLength = 4;

/**
 * A common, inoffensive word of a fair length, and none that it chose lately. A short list may have
 * no such word, and then it settles for less.
 */
export function chooseWord(mind: Mind): string {
  const lexicon = mind.lexicon();
  const lately = new Set(mind.recentWords);
  const wishes: ((entry: LexiconEntry) => boolean)[] = [
    ({ letters }) => suitsGame.hangman(letters),
    ({ letters }) => !lately.has(letters),
    ({ letters }) => letters.length >= fairLength,
    ({ rarity }) => rarity <= maxCommonRarity,
  ];
  return pick(asFarAsPossible(lexicon.pickable, wishes), mind.random).letters;
}
