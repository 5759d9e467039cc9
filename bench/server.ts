// Start-up time, memory and word-check latency of the built server, beside a bare Node server.
// npm run bench:server     Linux and macOS; it takes about two minutes
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { Game, GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import { pick, seededRandom } from '../game-service/src/games/random';
import { lexiconEntries } from './built-lexicon';

interface Started {
  api: (token?: string) => Api;
  readyMs: number;
  residentMb: () => number;
  stop: () => Promise<void>;
}

const bareServer = `const server = require('node:http')
  .createServer((request, response) => request.resume().on('end', () => response.end('{}')))
  .listen(0, '127.0.0.1', () => console.log('http://127.0.0.1:' + server.address().port + '/'))`;

async function start(args: string[]): Promise<Started> {
  const dataDir = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
  const before = performance.now();
  const child = spawn(process.execPath, args, {
    env: { PORT: '0', DATA_DIR: dataDir, DICTIONARY_API_URL: 'off', RATE_LIMIT: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = String(/http\S+/.exec(String(await once(child.stdout, 'data'))));
  await fetch(`${url}healthz`);
  return {
    api: (token) => createApi({ baseUrl: `${url}api/v1`, token: () => token }),
    readyMs: performance.now() - before,
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    async stop() {
      child.kill();
      await once(child, 'exit');
      rmSync(dataDir, { recursive: true });
    },
  };
}

async function measure(server: Started): Promise<Record<string, string | undefined>> {
  await sleep(3000);
  const idleMb = server.residentMb();
  const random = seededRandom(1);
  const api = server.api();
  const times: number[] = [];
  while (times.length < 3000) {
    const word = pick(lexiconEntries, random).letters;
    const before = performance.now();
    await api.checkWord({ word });
    times.push(performance.now() - before);
  }
  times.sort((a, b) => a - b);
  return {
    'ready, ms': server.readyMs.toFixed(0),
    'idle, MB': idleMb.toFixed(0),
    'check p50, ms': times[times.length * 0.5]?.toFixed(2),
    'check p99, ms': times[times.length * 0.99]?.toFixed(2),
  };
}

function plainMove({ view }: GameOf<'reverse-hangman'>): Move {
  if (view.phase === 'choosing') return { type: 'word', word: 'planet' };
  if (view.phase === 'deciding') return { type: 'bank' };
  if (view.phase === 'tiebreak') return { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
  return { type: 'guess', letter: 'qzxjkvwfybhgmpudclotnraise'.charAt(view.guessed.length) };
}

async function playMatch(api: Api): Promise<void> {
  let game: Game = await api.createGame({
    kind: 'reverse-hangman',
    opponent: 'computer',
    level: 'hard',
  });
  while (game.status === 'playing') {
    game = await api.move(
      game.id,
      plainMove(game as GameOf<'reverse-hangman'>),
      String(game.version),
    );
  }
}

const bare = await start(['-e', bareServer]);
const ours = await start(['dist/cli.js', 'serve']);
console.table({
  'bare node:http': await measure(bare),
  'reverse-hangman serve': await measure(ours),
});
await bare.stop();

const { token } = await ours.api().createGuest();
for (let match = 0; match < 5; match++) await playMatch(ours.api(token));
console.log(`Just after five matches against hard: ${ours.residentMb().toFixed(0)} MB`);
await sleep(90_000);
console.log(`Idle again, 90 s later: ${ours.residentMb().toFixed(0)} MB`);
await ours.stop();
