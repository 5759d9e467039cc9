// How well each computer level plays, beside two baselines.
// npm run bench:computer [-- FILE]     FILE holds the words to guess, one a line
import { readFileSync } from 'node:fs';
import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { countDistinct } from '@reverse-hangman/shared/letters/fold';
import type { ComputerContext } from '../game-service/src/games/game';
import { parseLexicon } from '../game-service/src/games/lexicon';
import { pick, seededRandom } from '../game-service/src/games/random';
import { computerGuesser } from '../game-service/src/games/reverse-hangman/computer/player';
import {
  rarestFirst,
  type Guesser,
} from '../game-service/src/games/reverse-hangman/computer/position';
import { rehearse } from '../game-service/src/games/reverse-hangman/computer/rehearsal';
import { chooseWord } from '../game-service/src/games/reverse-hangman/computer/wordmaster';
import { hasPlayableCount } from '../game-service/src/games/reverse-hangman/secret';
import { lexiconEntries, lexiconText } from './built-lexicon';
import { ceilingOn } from './computer-ceiling';
import { percentile } from './server-process';

const alphabet = alphabetOf('en');
const lexicon = parseLexicon(lexiconText);
const random = seededRandom(1);
const computerAt = (level: Level): ComputerContext => ({
  level,
  random,
  lexicon: () => lexicon,
  recentWords: [],
});
const isPlayable = (word: string): boolean => hasPlayableCount(countDistinct(word));
const mean = (values: number[]): number => values.reduce((sum, one) => sum + one) / values.length;

const banking = (chooseLetter: Guesser['chooseLetter']): Guesser => ({
  chooseLetter,
  shouldContinue: () => false,
});
const atLevel = (level: Level): Guesser => computerGuesser(computerAt(level));
const baselines = {
  'random letters': banking((position) => pick(rarestFirst(position, lexicon), random)),
  'rarest letter first': banking((position) => rarestFirst(position, lexicon)[0] ?? ''),
};

const play = (words: string[], guesser: Guesser): number[] =>
  words.map((word) => rehearse(word, alphabet, guesser));

function withError(points: number[]): string {
  const variance = mean(points.map((one) => one ** 2)) - mean(points) ** 2;
  return `${mean(points).toFixed(2)} ± ${Math.sqrt(variance / (points.length - 1)).toFixed(2)}`;
}

/** Notes the processor's time, which other work on the machine hardly sways. */
function timed<Value>(times: number[], work: () => Value): Value {
  const start = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return value;
}

/** Prints a table, and gives each guesser's points by word. */
function compare(title: string, words: string[]): Record<string, number[]> {
  const guessers = {
    ...baselines,
    ...Object.fromEntries(levels.map((level) => [level, atLevel(level)])),
  };
  const scores: Record<string, number[]> = {};
  console.log(`As guesser, on ${words.length} ${title} (mean ± standard error)`);
  console.table(
    Object.entries(guessers).map(([name, guesser]) => {
      const times: number[] = [];
      scores[name] = play(words, {
        chooseLetter: (position) => timed(times, () => guesser.chooseLetter(position)),
        shouldContinue: (position) => timed(times, () => guesser.shouldContinue(position)),
      });
      return {
        guesser: name,
        points: withError(scores[name]),
        'ms a move': mean(times).toFixed(2),
        'p99, ms': percentile(times, 99),
      };
    }),
  );
  return scores;
}

const wordsWhere = (isWanted: (rarity: number) => boolean): string[] =>
  lexiconEntries
    .filter(({ rarity, letters }) => isWanted(rarity) && isPlayable(letters))
    .map(({ letters }) => letters);
const draw = (words: string[], count: number): string[] =>
  Array.from({ length: count }, () => pick(words, random));

const worst = (words: string[], points: number[]): string[] =>
  words
    .map((word, index) => ({ word, points: points[index] ?? 0 }))
    .sort((a, b) => a.points - b.points)
    .slice(0, 300)
    .map(({ word }) => word);

const [file] = process.argv.slice(2);
if (file) {
  compare('words', readFileSync(file, 'utf8').toLowerCase().split(/\s+/).filter(isPlayable));
} else {
  const common = wordsWhere((rarity) => rarity <= maxCommonRarity);
  const words = draw(common, 3000);
  const { hard = [], expert = [] } = compare('common words', words);
  console.log(
    `expert over hard, word by word: ${withError(expert.map((points, index) => points - (hard[index] ?? 0)))}`,
  );
  console.log(
    `A guesser with endless lives, on all common words: ${ceilingOn(common, alphabet).toFixed(2)}`,
  );
  compare('of them that were worst for hard', worst(words, hard));
  console.log(
    `expert again, on the 300 that were worst for itself: ${withError(play(worst(words, expert), atLevel('expert')))}`,
  );
  compare(
    'rare words',
    draw(
      wordsWhere((rarity) => rarity > maxCommonRarity),
      500,
    ),
  );

  console.log('As wordmaster: what guessers score on 100 of its words');
  console.table(
    levels.map((level) => {
      const times: number[] = [];
      const chosen: string[] = [];
      while (chosen.length < 100)
        chosen.push(timed(times, () => chooseWord(chosen, alphabet, computerAt(level))));
      return {
        wordmaster: level,
        'rarest letter first': withError(play(chosen, baselines['rarest letter first'])),
        hard: withError(play(chosen, atLevel('hard'))),
        expert: withError(play(chosen, atLevel('expert'))),
        'ms a word': mean(times).toFixed(0),
      };
    }),
  );
}
