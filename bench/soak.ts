// The server's memory while games of several kinds start, end and are abandoned.
// npm run bench:soak [-- --minutes 10 --rate 10 --store embedded|redis]
//
// Each visit is by new guests. Of every ten, four play a game to its end, and the others leave a
// game, a room or a socket behind (load/visits.ts). Online matches go through the client of the
// website and the terminal. The resident set is read at each visit and the heap each second, and no
// garbage collection is forced.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { fail } from './load/match';
import { amount, choose, needSockets } from './load/options';
import { embedded, onRedis } from './load/ours';
import { printTable, whole, type Row } from './load/report';
import { residentMb } from './load/usage';
import { visits } from './load/visits';

interface Sample {
  minute: number;
  server: number;
  store: number;
  heap: number;
}

const { values } = parseArgs({
  options: {
    minutes: { type: 'string', default: '10' },
    rate: { type: 'string', default: '10' },
    store: { type: 'string', default: 'embedded' },
  },
});
const minutes = amount('minutes', values.minutes, 0.1);
const rate = amount('rate', values.rate, 1);
const contender = choose('store', values.store, { embedded, redis: onRedis });
const maxUnderWay = 500;

const mean = (numbers: number[]): number =>
  numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

/** By least squares, in MB a minute. */
function slope(samples: Sample[], of: 'server' | 'store'): string {
  const middle = mean(samples.map(({ minute }) => minute));
  const rise = mean(samples.map((sample) => (sample.minute - middle) * sample[of]));
  return (rise / mean(samples.map(({ minute }) => (minute - middle) ** 2))).toFixed(2);
}

async function heapMb(url: string): Promise<number> {
  const metrics = await (await fetch(`${url}metrics`)).text();
  const [, bytes] = /^nodejs_heap_size_used_bytes (\d+)/m.exec(metrics) ?? fail('no metrics.');
  return Number(bytes) / 2 ** 20;
}

needSockets(2 * maxUnderWay);
const arena = await contender.start([]);
const startedAt = performance.now();
const samples: Sample[] = [];
const underWay = new Set<Promise<unknown>>();

let heap = await heapMb(arena.server.url);
const scraping = setInterval(() => void heapMb(arena.server.url).then((mb) => (heap = mb)), 1000);

console.error(`Soaking for ${minutes} minutes`);
for (let index = 0; index < minutes * 60 * rate; index++) {
  await sleep(Math.max(0, startedAt + (index * 1000) / rate - performance.now()));
  samples.push({
    minute: index / rate / 60,
    server: residentMb(arena.server.pid),
    store: residentMb(arena.storePid),
    heap,
  });
  if (underWay.size >= maxUnderWay) fail('the server cannot keep up. Lower --rate.');
  const visit = visits[index % visits.length]?.(arena.server) ?? fail('there are no visits.');
  underWay.add(visit);
  void visit.then(() => underWay.delete(visit));
}
clearInterval(scraping);
await Promise.all(underWay);
await arena.stop();

const columns: Record<string, Row> = {};
for (let minute = 0; minute < minutes; minute++) {
  const within = samples.filter((sample) => Math.floor(sample.minute) === minute);
  columns[minute + 1] = {
    'mean MB in that minute': whole(mean(within.map(({ server }) => server))),
    'least heap in use': whole(Math.min(...within.map((sample) => sample.heap))),
    "Redis's": arena.storePid ? whole(mean(within.map(({ store }) => store))) : undefined,
  };
}
printTable(columns);

const secondHalf = samples.slice(samples.length / 2);
console.log(`${whole(samples.length)} visits.`);
console.log(`Slope over the second half: ${slope(secondHalf, 'server')} MB a minute.`);
if (arena.storePid) console.log(`Redis's: ${slope(secondHalf, 'store')} MB a minute.`);
