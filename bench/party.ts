// A party of 200 and then one of 20, from one address under the default limits, through the
// players' client. Each guesses every 2 s, and the host presents on a big screen.
// npm run bench:party [-- --words 2 --seconds 20 --polls]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { limits } from '@reverse-hangman/shared/limits';
import { seededRandom } from '../game-service/src/games/random';
import { amount } from './load/options';
import { printTable, whole, type Row } from './load/report';
import { cpuMs, peakMb } from './load/usage';
import { joinAndPlay, switchOn, type Log, type Phone } from './party/phone';
import { meterLag } from './party/screen';
import { percentile, start } from './server-process';

const { values } = parseArgs({
  options: {
    words: { type: 'string', default: '2' },
    seconds: { type: 'string', default: '20' },
    polls: { type: 'boolean', default: false },
  },
});
const party = {
  source: 'dictionary',
  count: amount('words', values.words, 1),
  wordSeconds: amount('seconds', values.seconds, 5),
} as const;
const arrivalsAtOnce = 20;
const readingMs = 2000;
const idleMs = 4000;

const server = await start(['dist/cli.js', 'serve'], { RATE_LIMIT: 'on', LOG_LEVEL: 'error' });
const failures: string[] = [];

const spread = (times: number[]): string =>
  [50, 99, 100].map((percent) => Number(percentile(times, percent)).toFixed(1)).join(' / ');

/** Opens each word once the last has been read, and resolves when the party is over. */
const present = ({ api, live }: Phone, code: string): Promise<void> =>
  new Promise((resolve, reject) => {
    let read = 0;
    live.watch({ challengeCode: code }, (message) => {
      const pace = message.type === 'challenge' ? message.challenge.party : null;
      if (pace?.phase === 'over') resolve();
      if (pace?.phase !== 'revealed' || pace.number === read) return;
      read = pace.number;
      sleep(readingMs)
        .then(() => api('POST /challenges/:code/next', { code, body: { after: pace.number } }))
        .catch(reject);
    });
  });

interface Held {
  row: Row;
  guesses: number;
  cpuMs: number;
  elapsedMs: number;
}

async function hold(size: number): Promise<Held> {
  const waits: number[] = [];
  const screen = meterLag();
  const log: Log = {
    guessed: ({ id }, sentAt) => screen.guessed(id, sentAt),
    acknowledged: (ms) => waits.push(ms),
    failed: (error) => failures.push(String(error)),
  };
  const host = await switchOn(server, 'Host', !values.polls);
  const { code } = await host.api('POST /rooms', { body: { kind: 'reverse-hangman', party } });
  const seat = { code, playerId: host.player.id, body: { seat: null } };
  await host.api('PATCH /rooms/:code/players/:playerId', seat);
  host.live.watch({ roomCode: code }, () => undefined);

  const arrivedAt = performance.now();
  const phones: Phone[] = [];
  async function arrive(number: number): Promise<void> {
    const phone = await switchOn(server, `Guest ${number}`, !values.polls);
    await joinAndPlay(phone, code, seededRandom(number), log);
    phones.push(phone);
  }
  for (let first = 1; first <= size; first += arrivalsAtOnce)
    await Promise.all(Array.from({ length: arrivalsAtOnce }, (_, index) => arrive(first + index)));
  const joiningMs = performance.now() - arrivedAt;
  await sleep(readingMs);

  const before = { cpuMs: cpuMs(server.pid), at: performance.now() };
  const { challengeCode } = await host.api('POST /rooms/:code/start', { code, body: {} });
  const screenCode = String(challengeCode);
  host.live.watch({ screenCode }, (message) => {
    if (message.type === 'screen') screen.shown(message.screen);
  });
  await present(host, screenCode);
  const spent = {
    cpuMs: cpuMs(server.pid) - before.cpuMs,
    elapsedMs: performance.now() - before.at,
  };
  for (const { live } of [host, ...phones]) live.close();

  const row = {
    'all have joined after, s': (joiningMs / 1000).toFixed(1),
    guesses: whole(waits.length),
    'a guess is acknowledged, ms': spread(waits),
    'the big screen shows it, ms': spread(screen.lags),
  };
  return { row, guesses: waits.length, ...spent };
}

// The small party comes second, so that it finds the server's code compiled.
const large = await hold(limits.playersInParty);
await sleep(idleMs);
const small = await hold(20);

await sleep(readingMs);
const idleFrom = cpuMs(server.pid);
await sleep(idleMs);
const idleShare = (cpuMs(server.pid) - idleFrom) / idleMs;

const costOf = (held: Held): number => (held.cpuMs - idleShare * held.elapsedMs) / held.guesses;
const columnOf = (held: Held): Row => ({
  ...held.row,
  "the server's CPU for a guess, ms": costOf(held).toFixed(2),
});

console.log(`By ${values.polls ? 'REST and polls' : 'socket'}. Times are median / p99 / worst.`);
console.log('The CPU is all that the party took, less what the idle server takes.');
printTable({ 'a party of 200': columnOf(large), 'a party of 20': columnOf(small) });
console.log(`A guess costs ${(costOf(large) / costOf(small)).toFixed(2)} times as much among 200.`);
console.log(`Failures: ${failures.length}. Peak memory: ${whole(peakMb(server.pid))} MB.`);
for (const failure of new Set(failures)) console.error(failure);
await server.stop();
process.exit(failures.length > 0 ? 1 : 0);
