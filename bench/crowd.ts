// Thousands of games at a human pace on one process, beside a bare relay with the same sockets.
// npm run bench:crowd [-- --games 500,2000 --seconds 30 --only relay,embedded,redis,polls
//                         --no-thinking --profile FOLDER]
//
// The matches, servers and clients are those of bench:frameworks, with a move every 3 s. They are
// first played to all stages, and one that ends is replaced at once. A move is timed from when it
// was due until the opponent has it, so a stall counts against every move that it holds up.
// A match's first moves may wait for its start, so they are also given apart from the later ones.
// The first window has the crowd alone. Its CPU a move includes starts, ends, the history and the
// clients' pings. In the second, one more client plays `expert` and another asks for hard 30×30
// Hashi boards, both without a pause. With `polls`, no client has a WebSocket. A window under
// 30 s may miss the embedded store's folding.
import { parseArgs } from 'node:util';
import type { Contender } from './load/contender';
import { amount, choose, needSockets, profiling } from './load/options';
import { byPolls, embedded, onRedis } from './load/ours';
import { paceMs, startCrowd, type Times } from './load/paced';
import { relay } from './load/relay';
import { msEach, printTable, share, whole, type Row } from './load/report';
import { keepThinking } from './load/thinking';
import { peakMb } from './load/usage';
import { percentile } from './server-process';

const { values } = parseArgs({
  options: {
    only: { type: 'string', default: 'relay,embedded' },
    games: { type: 'string', default: '500,2000' },
    seconds: { type: 'string', default: '30' },
    'no-thinking': { type: 'boolean' },
    profile: { type: 'string' },
  },
});
const sizes = values.games.split(',').map((size) => amount('games', size, 1));
const seconds = amount('seconds', values.seconds, paceMs / 1000);
const chosen = values.only
  .split(',')
  .map((name) => choose('only', name, { relay, embedded, redis: onRedis, polls: byPolls }));

const spread = (times: number[]): string =>
  times.length === 0
    ? 'none'
    : [50, 99, 100].map((percent) => Number(percentile(times, percent)).toFixed(1)).join(' / ');

const spreads = ({ starts, firstMoves, laterMoves }: Times, when: string): Row => ({
  [`all moves${when}: median / p99 / worst, ms`]: spread([...firstMoves, ...laterMoves]),
  [`first moves${when}`]: spread(firstMoves),
  [`later moves${when}`]: spread(laterMoves),
  [`a match's start${when}`]: spread(starts),
});

async function measure(contender: Contender, games: number): Promise<Row> {
  const arena = await contender.start(profiling(values.profile));
  const crowd = await startCrowd(arena, games);
  await crowd.observe(paceMs / 1000);

  const { times, spent } = await crowd.observe(seconds);
  const moves = times.firstMoves.length + times.laterMoves.length;
  const row: Row = {
    'moves a second': whole((1000 * moves) / spent.elapsed),
    'CPU a move, ms': msEach(spent.server, moves),
    "Redis's CPU a move, ms": msEach(spent.store, moves),
    'main thread busy': share(spent.mainThread, spent.elapsed),
    "the clients' thread busy": share(spent.clients, spent.elapsed),
    ...spreads(times, ''),
  };
  if (contender !== relay && !values['no-thinking']) {
    const stopThinking = await keepThinking(arena.server);
    Object.assign(row, spreads((await crowd.observe(seconds)).times, ' while thinking'));
    const { matches, boards } = await stopThinking();
    row['matches against `expert`, and boards'] = `${whole(matches)} and ${whole(boards)}`;
  }
  row['peak memory, MB'] = whole(peakMb(arena.server.pid));
  if (arena.storePid) row["Redis's peak memory, MB"] = whole(peakMb(arena.storePid));
  await crowd.leave();
  await arena.stop();
  return row;
}

needSockets(2 * Math.max(...sizes));
const columns: Record<string, Row> = {};
for (const contender of chosen) {
  for (const games of sizes) {
    const heading = `${contender.name}, ${whole(games)}`;
    console.error(`Measuring ${heading} games`);
    columns[heading] = await measure(contender, games);
  }
}
printTable(columns);
