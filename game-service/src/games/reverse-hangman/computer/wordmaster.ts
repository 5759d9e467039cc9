import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { suitsGame } from '@reverse-hangman/shared/games/word-games';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import type { Lane, Mind } from '../../game';
import { pick } from '../../random';
import { remember } from '../../remember';
import { asFarAsPossible } from '../../wishes';
import { hardestOf } from './expert/wordmaster';
import { greedyGuesser } from './greedy';
import { rehearse } from './rehearsal';

const vocabularies: Record<Level, { maxRarity: number; maxLength: number }> = {
  easy: { maxRarity: 1, maxLength: 8 },
  medium: { maxRarity: maxCommonRarity, maxLength: 10 },
  hard: { maxRarity: maxCommonRarity, maxLength: 12 },
  expert: { maxRarity: maxCommonRarity, maxLength: 7 },
};

const playableOf = remember((words: readonly LexiconEntry[]) =>
  words.filter(({ letters }) => suitsGame['reverse-hangman'](letters)),
);

/** A short list may have nothing that fits the level, or nothing new. It then settles for less. */
function wordsToChooseFrom(played: readonly string[], alphabet: Alphabet, mind: Mind): string[] {
  const { maxRarity, maxLength } = vocabularies[mind.level];
  const lettersOf = (words: readonly string[]): Set<string | undefined> =>
    new Set(words.map((word) => fold(word, alphabet)?.letters.join('')));
  const inMatch = lettersOf(played);
  const lately = lettersOf(mind.recentWords);

  const wishes: ((entry: LexiconEntry) => boolean)[] = [
    ({ letters }) => !inMatch.has(letters),
    ({ letters }) => !lately.has(letters),
    ({ rarity, letters }) => rarity <= maxRarity && letters.length <= maxLength,
  ];
  const playable = playableOf(mind.lexicon().pickable);
  return asFarAsPossible(playable, wishes).map(({ letters }) => letters);
}

/** Every level but one plays whole rounds to choose its word. */
export const laneForWord = (level: Level): Lane => (level === 'medium' ? 'quick' : 'deep');

/** A common, inoffensive word that has not been `played` in this match, or lately. */
export function chooseWord(played: readonly string[], alphabet: Alphabet, mind: Mind): string {
  const { level, random } = mind;
  const lexicon = mind.lexicon();
  const words = wordsToChooseFrom(played, alphabet, mind);

  /** Of so many words, the one on which the greedy guesser does best (1) or worst (-1). */
  const tryOut = (count: number, kindness: 1 | -1): string =>
    Array.from({ length: count }, () => pick(words, random))
      .map((word) => ({
        word,
        appeal: kindness * rehearse(word, alphabet, greedyGuesser(lexicon)),
      }))
      .reduce((best, other) => (other.appeal > best.appeal ? other : best)).word;

  switch (level) {
    case 'easy':
      return tryOut(4, 1);
    case 'medium':
      return pick(words, random);
    case 'hard':
      return tryOut(6, -1);
    case 'expert':
      return hardestOf(words, alphabet, lexicon, random);
  }
}
