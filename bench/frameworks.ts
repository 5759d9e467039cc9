// The same matches on our server, on two game frameworks and on a bare relay, flat out.
// npm run bench:frameworks [-- --only embedded,relay --matches 200 --warm-up 6 --seconds 12
//                              --open 2000 --profile FOLDER]
import { parseArgs } from 'node:util';
import type { Contender } from './load/contender';
import { flatOut } from './load/flat-out';
import { kbPerMatch } from './load/memory';
import type { Spent } from './load/meter';
import { amount, choose, needSockets, profiling } from './load/options';
import { bySocket, embedded, onRedis } from './load/ours';
import { boardgame, colyseus } from './load/peers';
import { relay } from './load/relay';
import { msEach, printTable, share, whole, type Row } from './load/report';
import { scripts } from './load/script';
import { percentile } from './server-process';

const contenders = { relay, boardgame, colyseus, embedded, socket: bySocket, redis: onRedis };
const openFirst = 500;

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: Object.keys(contenders).join() },
    matches: { type: 'string', default: '200' },
    'warm-up': { type: 'string', default: '6' },
    seconds: { type: 'string', default: '12' },
    open: { type: 'string', default: '2000' },
    profile: { type: 'string' },
  },
});
const matches = amount('matches', values.matches, 1);
const warmUp = amount('warm-up', values['warm-up']);
const seconds = amount('seconds', values.seconds);
const open = amount('open', values.open);
const chosen = values.only.split(',').map((name) => choose('only', name, contenders));

async function speedOf(contender: Contender): Promise<Row> {
  const arena = await contender.start(profiling(values.profile));
  const play = await flatOut(arena, matches, scripts());
  await play(warmUp);
  const { times, onMoves, inAll, matches: lastMoves } = await play(seconds);
  await arena.stop();

  const spent = (on: keyof Spent): number => onMoves.reduce((sum, wave) => sum + wave[on], 0);
  const busy = (on: keyof Spent): string => share(spent(on), spent('elapsed'));
  return {
    'CPU a move, ms': msEach(spent('server'), times.length),
    "Redis's CPU a move, ms": msEach(spent('store'), times.length),
    'with starts and ends, ms': msEach(inAll.server, times.length + lastMoves),
    "Redis's with starts and ends, ms": msEach(inAll.store, times.length + lastMoves),
    'moves a second': whole((1000 * times.length) / spent('elapsed')),
    'to the opponent, median, ms': percentile(times, 50),
    'to the opponent, 99th percentile, ms': percentile(times, 99),
    'main thread busy, server / clients': `${busy('mainThread')} / ${busy('clients')}`,
  };
}

async function memoryOf(contender: Contender): Promise<Row> {
  if (open === 0) return {};
  const { server, store } = await kbPerMatch(contender, openFirst, open);
  return {
    'memory a game, KB': whole(server),
    "Redis's memory a game, KB": store === 0 ? undefined : whole(store),
  };
}

needSockets(2 * Math.max(matches, openFirst + open));
const columns: Record<string, Row> = {};
for (const contender of chosen) {
  console.error(`Measuring ${contender.name}`);
  columns[contender.name] = { ...(await speedOf(contender)), ...(await memoryOf(contender)) };
}
printTable(columns);
