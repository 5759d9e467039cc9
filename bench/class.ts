// A class behind one address does everything at the same moment, under the default limits.
// npm run bench:class [-- --pupils 60 --baseline OTHER-CHECKOUT/dist/cli.js]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { startBystander, type Waits } from './class/bystander';
import { createPupil, lesson, type Call } from './class/pupil';
import { amount } from './load/options';
import { printTable, whole, type Row } from './load/report';
import { peakMb } from './load/usage';
import { percentile, start } from './server-process';

const { values } = parseArgs({
  options: { pupils: { type: 'string', default: '60' }, baseline: { type: 'string' } },
});
const size = amount('pupils', values.pupils, 1);
const quietMs = 10_000;

const spread = (times: number[]): string =>
  [50, 99, 100].map((percent) => whole(Number(percentile(times, percent)))).join(' / ');

const bystanderCells = ({ guesses, letters }: Waits): Row => ({
  "a bystander's guess": spread(guesses),
  "a bystander's letter in Ghost": spread(letters),
});

/** Prints a table, and gives the number of requests that failed. */
async function teach(command: string): Promise<number> {
  const server = await start([command, 'serve'], { RATE_LIMIT: 'on', LOG_LEVEL: 'error' });
  const bystander = await startBystander(server);
  await sleep(quietMs);
  const columns: Record<string, Row> = { 'before the class': bystanderCells(bystander.read()) };

  let times: number[] = [];
  const call: Call = async (request) => {
    const before = performance.now();
    return request().finally(() => times.push(performance.now() - before));
  };
  const pupils = Array.from({ length: size }, (_, number) => createPupil(server, number, call));
  const all: Waits = { guesses: [], letters: [] };
  let failures = 0;

  for (const step of lesson) {
    times = [];
    const before = performance.now();
    const outcomes = await Promise.allSettled(pupils.map((pupil) => pupil[step]()));
    const reasons = outcomes.flatMap((one) =>
      one.status === 'rejected' ? String(one.reason) : [],
    );
    for (const reason of new Set(reasons)) console.error(`${step}: ${reason}`);
    failures += reasons.length;

    const waits = bystander.read();
    all.guesses.push(...waits.guesses);
    all.letters.push(...waits.letters);
    columns[step] = {
      seconds: whole((performance.now() - before) / 1000),
      'requests, and those that failed': `${whole(times.length)} and ${reasons.length}`,
      "a pupil's request": spread(times),
      ...bystanderCells(waits),
    };
  }
  columns['the whole lesson'] = bystanderCells(all);

  const bystanderFailures = await bystander.stop();
  console.log(`${command}, with ${size} pupils. Times are median / p99 / worst, in ms.`);
  printTable(columns);
  console.log(`Failed requests: ${failures} of pupils, ${bystanderFailures} of the bystander.`);
  console.log(`Peak memory: ${whole(peakMb(server.pid))} MB.\n`);
  await server.stop();
  return failures + bystanderFailures;
}

if (values.baseline) await teach(values.baseline);
if ((await teach('dist/cli.js')) > 0) process.exitCode = 1;
