// How fast Ghost is solved and played, beside a plain solver on a set of prefixes.
// npm run bench:ghost -- [words.txt] [positions.json]     without a list, on the English lexicon
import { readFileSync } from 'node:fs';
import { chooseLetter } from '../game-service/src/games/ghost/computer';
import { growTree } from '../game-service/src/games/ghost/grow';
import { solve } from '../game-service/src/games/ghost/solution';
import { solveGhost } from '../game-service/src/games/ghost/solver';
import { isWord, nodeOf } from '../game-service/src/games/ghost/tree';
import { seededRandom } from '../game-service/src/games/random';
import { ghostLevels } from '../shared/src/games/ghost/terms';
import { wordsOfFile } from '../word-service/src/words-for-a-command';
import { lexiconEntries } from './built-lexicon';
import { percentile } from './server-process';

interface Position {
  minLength: number;
  fragment: string;
  winningLetters: string;
}

const [wordsFile, positionsFile] = process.argv.slice(2);
const bytes = wordsFile
  ? readFileSync(wordsFile)
  : Buffer.from(lexiconEntries.map(({ letters }) => letters).join('\n'));

/** Whether the first player wins, by the textbook's recursion. */
function plainSolver(text: string, minLength: number): boolean {
  const words = new Set(text.split(/\s+/).filter(({ length }) => length >= minLength));
  const prefixes = new Set<string>();
  for (const word of words)
    for (let end = 1; end <= word.length; end++) prefixes.add(word.slice(0, end));
  const letters = [...prefixes].filter(({ length }) => length === 1);
  const wins = (fragment: string): boolean =>
    letters.some(
      (letter) =>
        prefixes.has(fragment + letter) &&
        !words.has(fragment + letter) &&
        !wins(fragment + letter),
    );
  return wins('');
}

const started = performance.now();
const words = [...(await wordsOfFile(bytes, undefined, 'dist')).words];
const read = performance.now();
const solvers = new Map([[4, solveGhost(words, 4)]]);
const solved = performance.now();
const plainWinner = plainSolver(bytes.toString(), 4);
console.table({
  'reading the file, ms': Math.round(read - started),
  'solving, ms': Math.round(solved - read),
  'baseline: both, ms': Math.round(performance.now() - solved),
});

solvers.set(3, solveGhost(words, 3));
for (const [minLength, winningLetters] of solvers)
  console.log(
    `At length ${minLength}, the first player wins with: ${winningLetters('').join(' ') || 'nothing'}`,
  );
if (plainWinner !== (solvers.get(4)?.('').length !== 0)) throw new Error('The baseline disagrees.');

if (positionsFile) {
  const positions = JSON.parse(readFileSync(positionsFile, 'utf8')) as Position[];
  const agreed = positions.filter(
    ({ minLength, fragment, winningLetters }) =>
      solvers.get(minLength)?.(fragment).join('') === winningLetters,
  );
  console.log(`${agreed.length} of ${positions.length} positions agree.`);
}

const solution = solve(
  growTree(
    words.map((letters) => ({ letters, rarity: 0, use: 'name' })),
    4,
    'full',
  ),
  2,
);
const random = seededRandom(1);
const rounds = 1000;

/** As the first player, against `easy`. */
function measure(level: (typeof ghostLevels)[number]): Record<string, string | undefined> {
  const times: number[] = [];
  let wins = 0;
  for (let round = 0; round < rounds; round++) {
    let fragment = '';
    while (!isWord(solution.tree, nodeOf(solution.tree, fragment) ?? 0)) {
      const isMine = fragment.length % 2 === 0;
      const before = performance.now();
      fragment +=
        chooseLetter(
          solution,
          fragment,
          { level: isMine ? level : 'easy', vocabulary: 'full' },
          random,
        ) ?? '';
      if (isMine) times.push(performance.now() - before);
    }
    if (fragment.length % 2 === 0) wins++;
  }
  return {
    'wins against easy, %': ((100 * wins) / rounds).toFixed(1),
    'move, mean ms': (times.reduce((sum, time) => sum + time) / times.length).toFixed(3),
    'move, p99 ms': percentile(times, 99),
  };
}
console.table(Object.fromEntries(ghostLevels.map((level) => [level, measure(level)])));
