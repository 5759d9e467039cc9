// What waiting slow games cost a server on the embedded store, beside one that has none.
// npm run bench:slow [-- --waiting 100000 --matches 100 --seconds 6 --rounds 6]
//
// One game is begun through an invitation with a first word, and copied for pairs of players who
// have ten each. A server then sets their alarms and sends their notices, and is started again.
// The live matches are those of `bench:frameworks`. Both servers are warmed up and then take turns,
// so that a slow minute of the machine slows both. Memory is the resident set, after a collection.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import type { Arena } from './load/contender';
import { flatOut, type Waves } from './load/flat-out';
import { collectable, collectedMb } from './load/memory';
import { amount, needSockets } from './load/options';
import { newGuest, pairOn } from './load/ours';
import { msEach, printTable, whole, type Row } from './load/report';
import { scripts } from './load/script';
import { percentile, start, type Started } from './server-process';

const { values } = parseArgs({
  options: {
    waiting: { type: 'string', default: '100000' },
    matches: { type: 'string', default: '100' },
    seconds: { type: 'string', default: '6' },
    rounds: { type: 'string', default: '6' },
  },
});
const waiting = amount('waiting', values.waiting, 2);
const matches = amount('matches', values.matches, 1);
const seconds = amount('seconds', values.seconds);
const rounds = amount('rounds', values.rounds, 1);

interface Site {
  arena: Arena;
  idleMb: number;
  play: (seconds: number) => Promise<Waves>;
  played: Waves[];
}

const serveOn = (folder: string): Promise<Started> =>
  start([...collectable, 'dist/cli.js', 'serve'], { DATA_DIR: folder, LOG_LEVEL: 'error' });

async function fill(folder: string): Promise<void> {
  const first = await serveOn(folder);
  const [inviter, invitee] = [await newGuest(first), await newGuest(first)];
  const body = { kind: 'reverse-hangman', days: 14, word: 'planet' } as const;
  const { id } = await first.api(inviter)('POST /invitations', { body });
  const game = await first.api(invitee)('POST /invitations/:id/accept', { id });
  await first.stop();
  const script = ['bench/slow/fill.ts', folder, game.id, String(waiting)];
  execFileSync(process.execPath, [...process.execArgv, ...script]);

  const second = await serveOn(folder);
  while ((await second.api(invitee)('GET /notices')).items.length < 2) await sleep(500);
  await second.stop();
}

async function open(prepare: (folder: string) => Promise<void>): Promise<Site> {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
  await prepare(folder);
  const server = await serveOn(folder);
  process.once('exit', () => rmSync(folder, { recursive: true, maxRetries: 3 }));
  const arena = { server, pair: () => pairOn(server), stop: server.stop };
  const idleMb = await collectedMb(arena);
  const play = await flatOut(arena, matches, scripts());
  await play(seconds);
  return { arena, idleMb, play, played: [] };
}

async function rowOf({ arena, idleMb, played }: Site): Promise<Row> {
  const times = played.flatMap((waves) => waves.times);
  const cpuMs = played.flatMap((waves) => waves.onMoves).reduce((all, one) => all + one.server, 0);
  return {
    'CPU a live move, ms': msEach(cpuMs, times.length),
    'until the opponent has it, median ms': percentile(times, 50),
    'the same, p99 ms': percentile(times, 99),
    'memory after the start, MB': whole(idleMb),
    'memory after the matches, MB': whole(await collectedMb(arena)),
    'start-up, ms': whole(arena.server.readyMs),
  };
}

needSockets(4 * matches);
const without = await open(async (folder) => (await serveOn(folder)).stop());
const full = await open(fill);
for (let round = 0; round < rounds; round++)
  for (const site of [without, full]) site.played.push(await site.play(seconds));

printTable({
  'no slow games': await rowOf(without),
  [`${whole(waiting)} waiting`]: await rowOf(full),
});
await Promise.all([without.arena.stop(), full.arena.stop()]);
