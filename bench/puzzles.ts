// Seeded puzzles, each confirmed by a brute force that plays through the rules. The baselines are
// the brute force's time, and how often a thoughtless move is right.
// npm run bench:puzzles -- [--puzzles 1000] [--languages en,de,es]
import { parseArgs } from 'node:util';
import type { PuzzleTheme } from '@reverse-hangman/shared/games/puzzle-terms';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { puzzles as ghostPuzzles } from '../game-service/src/games/ghost/puzzles/puzzles';
import type { Puzzle, Puzzles } from '../game-service/src/games/puzzles/puzzle';
import { faultsOfGhost } from '../game-service/src/games/puzzles/testing/brute-ghost';
import { faultsOfRound } from '../game-service/src/games/puzzles/testing/brute-round';
import { bundledList, type WordList } from '../game-service/src/games/puzzles/testing/word-list';
import { seededRandom } from '../game-service/src/games/random';
import { puzzles as roundPuzzles } from '../game-service/src/games/reverse-hangman/puzzles/puzzles';

const { values: options } = parseArgs({
  options: {
    puzzles: { type: 'string', default: '1000' },
    languages: { type: 'string', default: 'en,de,es' },
  },
});

interface Trial {
  theme: PuzzleTheme;
  key: string;
  isConfirmed: boolean;
  findMs: number;
  bruteMs: number;
  difficulty: number;
  /** The chance that a move at random is right. In Ghost, of the letters that lead to a word. */
  byChance: number;
  /** Whether it is right to bank, or to take the rarest of those letters. */
  byRote: boolean;
}

async function trials<View, Move extends { type: string }>(
  count: number,
  list: WordList,
  puzzles: Puzzles<View, Move>,
  faultsOf: (puzzle: Puzzle<View, Move>, list: WordList) => string[] | Promise<string[]>,
): Promise<Trial[]> {
  const stock = puzzles.stock(list.lexicon, list.language);
  const all: Trial[] = [];
  for (let seed = 0; seed < count; seed++) {
    const start = performance.now();
    const puzzle = puzzles.find(stock, seededRandom(seed));
    if (!puzzle) throw new Error(`Seed ${seed} gives no puzzle in ${list.language}.`);
    const found = performance.now();
    const faults = await faultsOf(puzzle, list);
    for (const fault of faults) console.error(`${list.language} ${seed} ${puzzle.key}: ${fault}`);

    const { theme, key, difficulty, best, why } = puzzle;
    const rarest = stock.rarestFirst.find((one) => why.moves.some(({ letter }) => letter === one));
    all.push({
      theme,
      key,
      isConfirmed: faults.length === 0,
      findMs: found - start,
      bruteMs: performance.now() - found,
      difficulty,
      byChance: best.length / why.moves.length,
      byRote: why.moves
        .slice(0, best.length)
        .some(({ type, letter }) => (letter ? letter === rarest : type === 'bank')),
    });
  }
  return all;
}

function rowOf(language: string, theme: string, some: Trial[]): object {
  const at = (share: number, figure: 'findMs' | 'bruteMs' | 'difficulty'): number => {
    const sorted = some.map((trial) => trial[figure]).sort((a, b) => a - b);
    return Number((sorted[Math.floor(share * sorted.length)] ?? 0).toFixed(1));
  };
  const percent = (figure: 'byChance' | 'byRote'): string =>
    `${Math.round((100 * some.reduce((sum, trial) => sum + Number(trial[figure]), 0)) / some.length)}%`;
  return {
    language,
    theme,
    puzzles: some.length,
    confirmed: some.filter(({ isConfirmed }) => isConfirmed).length,
    distinct: new Set(some.map(({ key }) => key)).size,
    'p50 ms': at(0.5, 'findMs'),
    'p95 ms': at(0.95, 'findMs'),
    'brute p50 ms': at(0.5, 'bruteMs'),
    'by chance': percent('byChance'),
    'by rote': percent('byRote'),
    rating: `${at(0.05, 'difficulty')} to ${at(0.95, 'difficulty')}`,
  };
}

/** One theme of five is Ghost's. */
const ofGhost = Math.round(Number(options.puzzles) / 5);
const rows: object[] = [];

for (const language of options.languages.split(',') as Language[]) {
  const list = bundledList(language);
  const all = [
    ...(await trials(Number(options.puzzles) - ofGhost, list, roundPuzzles, faultsOfRound)),
    ...(await trials(ofGhost, list, ghostPuzzles, faultsOfGhost)),
  ];
  for (const theme of new Set(all.map((trial) => trial.theme).sort()))
    rows.push(
      rowOf(
        language,
        theme,
        all.filter((trial) => trial.theme === theme),
      ),
    );
  rows.push(rowOf(language, 'all', all));
  if (all.some(({ isConfirmed }) => !isConfirmed)) process.exitCode = 1;
}
console.table(rows);
