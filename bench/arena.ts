// An arena of players with hidden skill: first through the real pairing and scoring code on a
// simulated clock, beside random pairing, and then on a real server, with a socket for each player.
// npm run bench:arena [-- --players 500 --games 12 --runs 10 --seconds 15]
import { parseArgs } from 'node:util';
import { pairUp } from '../game-service/src/tournaments/pairing';
import { mean, type Field, type Run } from './arena/field';
import { playOnServer } from './arena/server';
import { atRandom, simulate } from './arena/simulation';
import { amount, needSockets } from './load/options';
import { printTable, type Row } from './load/report';
import { percentile } from './server-process';

const { values } = parseArgs({
  options: {
    players: { type: 'string', default: '500' },
    games: { type: 'string', default: '12' },
    /** How many simulations, each with other skills and other luck. */
    runs: { type: 'string', default: '10' },
    /** The mean length of a game on the server. With 0, no server is run. */
    seconds: { type: 'string', default: '15' },
  },
});
const field: Field = {
  players: amount('players', values.players, 4),
  games: amount('games', values.games, 2),
  spread: 300,
  gameMs: 5 * 60_000,
};
const seeds = Array.from({ length: amount('runs', values.runs, 1) }, (_run, index) => index + 1);
const seconds = amount('seconds', values.seconds);

const inSeconds = (waits: number[]): string =>
  [50, 99, 100]
    .map((percent) => (Number(percentile(waits, percent)) / 1000).toFixed(1))
    .join(' / ');

function rowOf(runs: Run[]): Row {
  const correlations = runs.map(({ correlation }) => correlation);
  return {
    'rank correlation with skill': mean(correlations).toFixed(3),
    'in the worst run': runs.length > 1 ? Math.min(...correlations).toFixed(3) : undefined,
    'mean skill gap in a game': mean(runs.flatMap(({ gaps }) => gaps)).toFixed(0),
    'from the start to the first game, s': inSeconds(runs.flatMap(({ firstWaits }) => firstWaits)),
    'from a result to the next game, s': inSeconds(runs.flatMap(({ waits }) => waits)),
  };
}

const columns: Record<string, Row> = {
  'the arena, simulated': rowOf(seeds.map((seed) => simulate(field, pairUp, seed))),
  'random pairing, simulated': rowOf(seeds.map((seed) => simulate(field, atRandom(seed), seed))),
};
if (seconds > 0) {
  needSockets(2 * field.players);
  const { usage, ...run } = await playOnServer({ ...field, gameMs: seconds * 1000 });
  columns['the arena, on a server'] = { ...rowOf([run]), ...usage };
}

console.log(
  `${field.players} players with ${field.games} games each. Skill is 1500 ± ${field.spread},`,
);
console.log(
  "and Elo's formula gives the chance of a win. A game takes 5 minutes in the simulation",
);
console.log(`and ${seconds} s on the server, ± 50%. Times are median / p99 / worst.`);
console.log('Random pairing draws among those who are free, so it often makes a rematch.');
printTable(columns);
process.exit(0);
