// Solvers of known strength answer puzzles on the built server. Their ratings are to rank them,
// beside the plain count of their right answers. A solver's chance follows from a hidden difficulty,
// which is drawn for each puzzle without regard to the rating that the server gives it.
// Before that, one player goes through a fresh site without a pause, to time `next` and count repeats.
// npm run bench:solvers [-- --solvers 200 --puzzles 50 --spread 300 --run 1000]
import { parseArgs } from 'node:util';
import type { Api } from '@reverse-hangman/shared/client/api';
import type { Puzzle } from '@reverse-hangman/shared/contracts/puzzle';
import { seededRandom, type Random } from '../game-service/src/games/random';
import { amount } from './load/options';
import { printTable, whole, type Row } from './load/report';
import { percentile, start } from './server-process';
import { answersTo } from './solvers/oracle';

const { values } = parseArgs({
  options: {
    solvers: { type: 'string', default: '200' },
    /** For each solver. */
    puzzles: { type: 'string', default: '50' },
    /** The standard deviation of the strengths and of the hidden difficulties, in rating points. */
    spread: { type: 'string', default: '300' },
    /** How many puzzles the first player answers. */
    run: { type: 'string', default: '1000' },
  },
});
const solverCount = amount('solvers', values.solvers, 3);
const puzzlesEach = amount('puzzles', values.puzzles, 1);
const spread = amount('spread', values.spread, 1);
const runLength = amount('run', values.run, 2);

interface Solver {
  api: Api;
  strength: number;
  rating: number;
  solved: number;
}

const normal = (random: Random): number =>
  Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

/** Equal values share the mean of their ranks. */
const ranks = (numbers: number[]): number[] =>
  numbers.map((one) => sum(numbers.map((other) => Math.sign(one - other))) / 2);

/** Spearman's. Each list of ranks has a mean of 0. */
function rankCorrelation(ones: number[], others: number[]): string {
  const dot = (a: number[], b: number[]): number => sum(a.map((one, at) => one * (b[at] ?? 0)));
  const [x, y] = [ranks(ones), ranks(others)];
  return (dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))).toFixed(3);
}

const random = seededRandom(1);
const server = await start(['dist/cli.js', 'serve'], { LOG_LEVEL: 'error' });
const difficulties = new Map<string, number>();

async function newSolver(strength: number): Promise<Solver> {
  const { token } = await server.api()('POST /guests');
  return { api: server.api(token), strength, rating: 0, solved: 0 };
}

async function timed<Value>(times: number[], call: () => Promise<Value>): Promise<Value> {
  const before = performance.now();
  const value = await call();
  times.push(performance.now() - before);
  return value;
}

async function solveOne(solver: Solver, times: number[]): Promise<Puzzle> {
  const body = { kind: 'reverse-hangman' } as const;
  const puzzle = await timed(times, () => solver.api('POST /puzzles/next', { body }));
  const difficulty = difficulties.get(puzzle.id) ?? 1500 + spread * normal(random);
  difficulties.set(puzzle.id, difficulty);

  const solves = random() < 1 / (1 + 10 ** ((difficulty - solver.strength) / 400));
  const move = answersTo(puzzle)[solves ? 'right' : 'wrong'];
  const verdict = await solver.api('POST /puzzles/:id/answer', { id: puzzle.id, body: move });
  if (verdict.correct !== solves) throw new Error(`The server judges ${puzzle.id} otherwise.`);
  solver.rating = verdict.rating;
  solver.solved += Number(solves);
  return puzzle;
}

const latency = (times: number[]): Row => ({
  'p50, ms': percentile(times, 50),
  'p95, ms': percentile(times, 95),
  'slowest, ms': percentile(times, 100),
});

const alone: number[] = [];
const trivial: number[] = [];
const views: string[] = [];
const runner = await newSolver(1500);
while (views.length < runLength) {
  views.push(JSON.stringify((await solveOne(runner, alone)).view));
  await timed(trivial, () => runner.api('GET /queue'));
}
const repeats = views.filter((view, at) => views.slice(Math.max(at - 500, 0), at).includes(view));

const solvers: Solver[] = [];
const inCrowd: number[] = [];
while (solvers.length < solverCount) solvers.push(await newSolver(1500 + spread * normal(random)));
for (let round = 0; round < puzzlesEach; round++)
  for (const solver of solvers) await solveOne(solver, inCrowd);
await server.stop();

const strengths = solvers.map(({ strength }) => strength);
const rankedBy = (measure: 'rating' | 'solved'): Row => ({
  [`rank correlation after ${puzzlesEach} puzzles`]: rankCorrelation(
    strengths,
    solvers.map((solver) => solver[measure]),
  ),
});
printTable({ rating: rankedBy('rating'), 'right answers': rankedBy('solved') });
printTable({
  'next, on a fresh site': latency(alone),
  [`next, ${solverCount} solvers`]: latency(inCrowd),
  'GET /queue': latency(trivial),
});
console.log(`The site's first puzzle took ${whole(alone[0] ?? 0)} ms.`);
console.log(
  `Of one player's ${whole(runLength)} puzzles, ${repeats.length} came again within 500.`,
);
