// The same matches on our server, on two game frameworks and on a bare relay, flat out.
// npm run bench:frameworks [-- --only boardgame,embedded --matches 200 --warm-up 6 --seconds 12
//                              --rounds 4 --open 2000 --profile FOLDER]
//
// The matches are seeded scripts of four rounds of Reverse Hangman. Two clients with a socket each
// play over loopback, and send a move when both have the last one. A move that is refused or lost,
// or a wrong final score, ends the benchmark. Ours is the built `serve` with RATE_LIMIT=off, played
// through the client of the website and the terminal, and it has each move on disk before anybody
// hears of it. The frameworks keep their games in memory, and have no dictionary, clock or history.
//
// Matches come in waves, which are started, played and ended together. All servers are warmed up,
// and then take turns for some rounds, so that a slow minute of the machine slows them all. CPU is
// the user and system time of a server's whole process. "CPU a move" covers every move but a match's
// last; "with starts and ends" adds that, the rooms, the new sockets and the history's intake.
// The ratios count Redis's CPU as ours.
// Memory is what `--open` more matches add to the resident set of a new server that has 500.
import { parseArgs } from 'node:util';
import type { Contender } from './load/contender';
import { flatOut, type Waves } from './load/flat-out';
import { kbPerMatch } from './load/memory';
import type { Spent } from './load/meter';
import { amount, choose, needSockets, profiling } from './load/options';
import { byRest, embedded, onRedis } from './load/ours';
import { boardgame, colyseus } from './load/peers';
import { relay } from './load/relay';
import { msEach, printTable, share, whole, type Row } from './load/report';
import { scripts } from './load/script';
import { percentile } from './server-process';

const contenders = { relay, boardgame, colyseus, embedded, redis: onRedis, rest: byRest };
const openFirst = 500;

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(contenders).join() },
    matches: { type: 'string', default: '200' },
    'warm-up': { type: 'string', default: '6' },
    seconds: { type: 'string', default: '12' },
    rounds: { type: 'string', default: '4' },
    open: { type: 'string', default: '2000' },
    profile: { type: 'string' },
  },
});
const matches = amount('matches', values.matches, 1);
const warmUp = amount('warm-up', values['warm-up']);
const seconds = amount('seconds', values.seconds);
const rounds = amount('rounds', values.rounds, 1);
const open = amount('open', values.open);
const chosen = new Set(values.only.split(',').map((name) => choose('only', name, contenders)));

const sum = (numbers: number[]): number => numbers.reduce((all, one) => all + one, 0);

const onMoves = (played: Waves[], on: keyof Spent): number =>
  sum(played.flatMap((waves) => waves.onMoves.map((wave) => wave[on])));

const cpuPerMove = (played: Waves[]): number =>
  (onMoves(played, 'server') + onMoves(played, 'store')) /
  sum(played.map(({ times }) => times.length));

/** In all, and the least and the most of any one round. */
function ratio(played: Waves[], baseline: Waves[]): string {
  const byRound = played.map(
    (waves, round) => cpuPerMove([waves]) / cpuPerMove(baseline.slice(round, round + 1)),
  );
  const range = `${Math.min(...byRound).toFixed(2)} to ${Math.max(...byRound).toFixed(2)}`;
  return `${(cpuPerMove(played) / cpuPerMove(baseline)).toFixed(2)} (${range})`;
}

function speedOf(played: Waves[], baselines: Record<string, Waves[] | undefined>): Row {
  const times = played.flatMap((waves) => waves.times);
  const allMoves = times.length + sum(played.map((waves) => waves.matches));
  const inAll = (on: keyof Spent): number => sum(played.map((waves) => waves.inAll[on]));
  const busy = (on: keyof Spent): string => share(onMoves(played, on), onMoves(played, 'elapsed'));
  const ratios = Object.entries(baselines).map(([name, baseline]): [string, string | undefined] => [
    name,
    played === baseline ? undefined : baseline && ratio(played, baseline),
  ]);
  return {
    'CPU a move, ms': msEach(onMoves(played, 'server'), times.length),
    "Redis's CPU a move, ms": msEach(onMoves(played, 'store'), times.length),
    ...Object.fromEntries(ratios),
    'with starts and ends, ms': msEach(inAll('server'), allMoves),
    "Redis's with starts and ends, ms": msEach(inAll('store'), allMoves),
    'moves a second': whole((1000 * times.length) / onMoves(played, 'elapsed')),
    'to the opponent, median, ms': percentile(times, 50),
    'to the opponent, 99th percentile, ms': percentile(times, 99),
    'main thread busy, server / clients': `${busy('mainThread')} / ${busy('clients')}`,
  };
}

async function memoryOf(contender: Contender): Promise<Row> {
  if (open === 0) return {};
  console.error(`Measuring the memory of ${contender.name}`);
  const { server, store } = await kbPerMatch(contender, openFirst, open);
  return {
    'memory a game, KB': whole(server),
    "Redis's memory a game, KB": store === 0 ? undefined : whole(store),
  };
}

needSockets(2 * Math.max(matches, openFirst + open));
const runs = [];
for (const contender of chosen) {
  console.error(`Warming up ${contender.name}`);
  const arena = await contender.start(profiling(values.profile));
  const play = await flatOut(arena, matches, scripts());
  await play(warmUp);
  runs.push({ contender, arena, play, played: new Array<Waves>() });
}
for (let round = 1; round <= rounds; round++) {
  console.error(`Round ${round} of ${rounds}`);
  for (const { play, played } of runs) played.push(await play(seconds / rounds));
}
for (const { arena } of runs) await arena.stop();

const baselines = {
  "of boardgame.io's": runs.find(({ contender }) => contender === boardgame)?.played,
  "of Colyseus's": runs.find(({ contender }) => contender === colyseus)?.played,
};
const columns: Record<string, Row> = {};
for (const { contender, played } of runs)
  columns[contender.name] = { ...speedOf(played, baselines), ...(await memoryOf(contender)) };
printTable(columns);
