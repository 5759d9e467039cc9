// How well each computer level plays, beside two baselines.
// npm run bench:computer [-- FILE]     FILE holds the words to guess, one a line
import { readFileSync } from 'node:fs';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import { alphabetOf, type Letter } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { Mind } from '../game-service/src/games/game';
import { parseLexicon } from '../game-service/src/games/lexicon';
import { pick, seededRandom } from '../game-service/src/games/random';
import type { Position } from '../game-service/src/games/reverse-hangman/computer/guesser';
import {
  computerGuesser,
  rehearse,
  type Guesser,
} from '../game-service/src/games/reverse-hangman/computer/rehearsal';
import { chooseWord } from '../game-service/src/games/reverse-hangman/computer/wordmaster';
import { hasPlayableCount } from '../game-service/src/games/reverse-hangman/secret';
import { lexiconEntries, lexiconText } from './built-lexicon';

const alphabet = alphabetOf('en');
const lexicon = parseLexicon(lexiconText);
const random = seededRandom(1);
const mindAt = (level: Level): Mind => ({ level, random, lexicon: () => lexicon });
const isPlayable = (word: string): boolean => hasPlayableCount(countDistinct(word));

const unguessed = ({ guessed }: Position): Letter[] =>
  alphabet.letters.filter((letter) => !guessed.includes(letter));

const rarestFirst: Guesser = {
  chooseLetter: (position) =>
    unguessed(position).reduce((a, b) => (lexicon.frequency(b) < lexicon.frequency(a) ? b : a)),
  shouldContinue: () => false,
};

const guessers: [string, Guesser][] = [
  [
    'random letters',
    { ...rarestFirst, chooseLetter: (position) => pick(unguessed(position), random) },
  ],
  ['rarest letter first', rarestFirst],
  ...levels.map((level): [string, Guesser] => [level, computerGuesser(mindAt(level))]),
];

function wordsToGuess(file: string | undefined): string[] {
  if (file) return readFileSync(file, 'utf8').toLowerCase().split(/\s+/).filter(isPlayable);
  const common = lexiconEntries.filter(({ rarity, letters }) => rarity <= 2 && isPlayable(letters));
  return Array.from({ length: 3000 }, () => pick(common, random).letters);
}

function meanPoints(words: string[], guesser: Guesser): string {
  const points = words.map((word) => rehearse(word, alphabet, guesser));
  const mean = points.reduce((sum, one) => sum + one) / points.length;
  const variance = points.reduce((sum, one) => sum + (one - mean) ** 2, 0) / (points.length - 1);
  return `${mean.toFixed(2)} ± ${Math.sqrt(variance / points.length).toFixed(2)}`;
}

const words = wordsToGuess(process.argv[2]);
console.log(`As guesser, on ${words.length} words (mean ± standard error)`);
console.table(
  guessers.map(([name, guesser]) => {
    const start = performance.now();
    const points = meanPoints(words, guesser);
    return {
      guesser: name,
      points,
      'ms a round': ((performance.now() - start) / words.length).toFixed(1),
    };
  }),
);

console.log('As wordmaster: what guessers score on 300 of its words');
console.table(
  levels.map((level) => {
    const chosen = Array.from({ length: 300 }, () => chooseWord([], alphabet, mindAt(level)));
    return {
      wordmaster: level,
      'rarest letter first': meanPoints(chosen, rarestFirst),
      hard: meanPoints(chosen, computerGuesser(mindAt('hard'))),
    };
  }),
);
