// How often the villain finds a word with six lives, by level, beside three baselines.
// npm run bench:villain [-- FILE]     FILE holds the words to guess, one a line
import { readFileSync } from 'node:fs';
import { maxCommonRarity } from '@reverse-hangman/shared/contracts/lexicon';
import { livesRange } from '@reverse-hangman/shared/games/hangman/terms';
import { levels, type Level } from '@reverse-hangman/shared/games/levels';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import { alphabetOf } from '@reverse-hangman/shared/letters/alphabet';
import { fold } from '@reverse-hangman/shared/letters/fold';
import { orThrow } from '@reverse-hangman/shared/result';
import { rules } from '../game-service/src/games/hangman/rules';
import type { Setup } from '../game-service/src/games/hangman/setup';
import { byWords, type Weigh } from '../game-service/src/games/hangman/villain/odds';
import { likelihood } from '../game-service/src/games/hangman/villain/search';
import { villainGuess } from '../game-service/src/games/hangman/villain/villain';
import { read } from '../game-service/src/games/hangman/villain/words';
import { parseLexicon, type Lexicon } from '../game-service/src/games/lexicon';
import { pick, seededRandom } from '../game-service/src/games/random';
import { lexiconEntries, lexiconText } from './built-lexicon';
import { percentile } from './server-process';

type Guesser = (view: ViewOf<'hangman'>) => string;

const alphabet = alphabetOf('en');
const setup: Setup = {
  lives: livesRange.default,
  powerUps: false,
  clues: false,
  category: null,
  mistakeRate: null,
  dictionary: 'en',
  language: 'en',
  guesser: 1,
  alone: false,
  villain: true,
};

/** Takes the letter that does best on the words that fit, and without any the most frequent one. */
function greedy(lexicon: Lexicon, merit: 'blanks' | 'chance' | null, weigh: Weigh): Guesser {
  const byFrequency = alphabet.letters.toSorted(
    (a, b) => lexicon.frequency(b) - lexicon.frequency(a),
  );
  function bestFor(view: ViewOf<'hangman'>): string | undefined {
    const unused = byFrequency.filter((letter) => !view.guessed.includes(letter));
    const [part] = merit ? read(view, lexicon) : [];
    if (!merit || !part?.fitting.length) return unused[0];
    return byWords(part, unused, weigh).sort((a, b) => b[merit] - a[merit])[0]?.letter;
  }
  const known = new Map<string, string>();
  return (view) => {
    const position = JSON.stringify([view.pattern, view.guessed]);
    const letter = known.get(position) ?? bestFor(view) ?? '';
    known.set(position, letter);
    return letter;
  };
}

function villainAt(level: Level, lexicon: Lexicon): Guesser {
  const computer = { level, random: seededRandom(2), lexicon: () => lexicon, recentWords: [] };
  return (view) => villainGuess(view, computer).letter;
}

const guessers: Record<string, (lexicon: Lexicon) => Guesser> = {
  'frequent letters first': (lexicon) => greedy(lexicon, null, () => 1),
  'most blanks': (lexicon) => greedy(lexicon, 'blanks', () => 1),
  'weighing common words': (lexicon) => greedy(lexicon, 'chance', likelihood),
  ...Object.fromEntries(levels.map((level) => [level, villainAt.bind(null, level)])),
};

/** Notes the processor's time for each guess, which other work on the machine hardly sways. */
function finds(guesser: Guesser, word: string, times: number[]): boolean {
  const context = { random: seededRandom(3), now: 0, playerId: null, team: [] };
  const folded = fold(word, alphabet);
  if (!folded) throw new Error(`"${word}" is not made of English letters.`);
  const proposal = { given: { ...folded, word }, entry: null };

  let state = orThrow(
    rules.play(rules.start(setup, context), 0, { type: 'word', proposal }, context),
  );
  while (!rules.result(state)) {
    const view = rules.view(state, setup.guesser);
    const start = process.cpuUsage();
    const letter = guesser(view);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    state = orThrow(rules.play(state, setup.guesser, { type: 'guess', letter }, context));
  }
  return rules.result(state)?.reason === 'solved';
}

const percent = (share: number): string => (100 * share).toFixed(1);

/** Each guesser starts with a lexicon of its own, so the times include all that is worked out once. */
function compare(title: string, words: string[], text = lexiconText): void {
  console.log(`On ${words.length} ${title} (± standard error)`);
  console.table(
    Object.entries(guessers).map(([name, create]) => {
      const guesser = create(parseLexicon(text));
      const times: number[] = [];
      const won = words.filter((word) => finds(guesser, word, times)).length / words.length;
      return {
        guesser: name,
        'wins, %': `${percent(won)} ± ${percent(Math.sqrt((won * (1 - won)) / words.length))}`,
        'ms a move': (times.reduce((sum, time) => sum + time) / times.length).toFixed(2),
        'p99, ms': percentile(times, 99),
      };
    }),
  );
}

const wordsWhere = (isWanted: (rarity: number) => boolean): string[] =>
  lexiconEntries.filter(({ rarity }) => isWanted(rarity)).map(({ letters }) => letters);

const random = seededRandom(1);
const draw = (words: string[], count: number): string[] =>
  Array.from({ length: count }, () => pick(words, random));

const common = wordsWhere((rarity) => rarity <= maxCommonRarity);

const [file] = process.argv.slice(2);
if (file) {
  compare(
    'words',
    readFileSync(file, 'utf8')
      .trim()
      .split(/\s*\n\s*/),
  );
} else {
  const rare = wordsWhere((rarity) => rarity > maxCommonRarity);
  compare('common words', draw(common, 3000));
  compare('rare words', draw(rare, 500));

  const unlisted = draw(rare, 500);
  const struck = new Set(unlisted);
  const lines = lexiconText.split('\n').filter((line) => !struck.has(line.split('\t')[0] ?? ''));
  compare('rare words that are struck from his list', unlisted, lines.join('\n'));
}
