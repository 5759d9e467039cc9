import { maxCommonRarity, type LexiconEntry } from '@reverse-hangman/shared/contracts/lexicon';
import type { Level } from '@reverse-hangman/shared/games/levels';
import { livesFor, pointsFor } from '@reverse-hangman/shared/games/reverse-hangman/terms';
import { suitsGame } from '@reverse-hangman/shared/games/word-games';
import type { Alphabet } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct, fold } from '@reverse-hangman/shared/letters/fold';
import type { Lane, ComputerContext } from '../../game';
import type { Lexicon } from '../../lexicon';
import { pick, type Random } from '../../random';
import { remember } from '../../remember';
import { asFarAsPossible } from '../../wishes';
import { expertGuesser, hastyEffort } from './expert/guesser';
import { tightLives } from './expert/stand';
import { greedyGuesser } from './greedy';
import { spelledWith } from './position';
import { lookAlikesOf, rehearse } from './rehearsal';

const drawn = 60;
const triedOut = 10;
const rehearsals = 3;

/** Draws words that leave few lives, and tries those with the most look-alikes on its own guesser. */
export function hardestOf(
  words: readonly string[],
  alphabet: Alphabet,
  lexicon: Lexicon,
  random: Random,
): string {
  const tight = words.filter((word) => livesFor(countDistinct(word)) <= tightLives);
  const hand = new Set(
    Array.from({ length: drawn }, () => pick(tight.length > 0 ? tight : words, random)),
  );
  const shortlist = Array.from(hand, (word) => ({
    word,
    crowd: lookAlikesOf(word, lexicon).length,
  }))
    .sort((a, b) => b.crowd - a.crowd)
    .slice(0, triedOut);

  const guesser = expertGuesser(lexicon, random, hastyEffort);
  let hardest = { word: '', wins: -1 };
  for (const { word } of shortlist) {
    let wins = 0;
    while (wins < rehearsals && rehearse(word, alphabet, guesser) < pointsFor['clean-sweep'])
      wins++;
    if (wins > hardest.wins) hardest = { word, wins };
    if (wins === rehearsals) break;
  }
  return hardest.word;
}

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
function wordsToChooseFrom(
  played: readonly string[],
  alphabet: Alphabet,
  computer: ComputerContext,
): string[] {
  const { maxRarity, maxLength } = vocabularies[computer.level];
  const lettersOf = (words: readonly string[]): Set<string | undefined> =>
    new Set(words.map((word) => fold(word, alphabet)?.letters.join('')));
  const inMatch = lettersOf(played);
  const lately = lettersOf(computer.recentWords);

  const wishes: ((entry: LexiconEntry) => boolean)[] = [
    spelledWith(alphabet.letters),
    ({ letters }) => !inMatch.has(letters),
    ({ letters }) => !lately.has(letters),
    ({ rarity, letters }) => rarity <= maxRarity && letters.length <= maxLength,
  ];
  const playable = playableOf(computer.lexicon().pickable);
  return asFarAsPossible(playable, wishes).map(({ letters }) => letters);
}

/** Every level but one plays whole rounds to choose its word. */
export const laneForWord = (level: Level): Lane => (level === 'medium' ? 'quick' : 'deep');

/** A common, inoffensive word that has not been `played` in this match, or lately. */
export function chooseWord(
  played: readonly string[],
  alphabet: Alphabet,
  computer: ComputerContext,
): string {
  const { level, random } = computer;
  const lexicon = computer.lexicon();
  const words = wordsToChooseFrom(played, alphabet, computer);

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
