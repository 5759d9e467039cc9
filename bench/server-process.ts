import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';

export interface Launched {
  pid: number;
  /** What `ready` matched. */
  said: string;
  /** Its `DATA_DIR`. */
  folder: string;
  stop: () => Promise<void>;
}

export interface Started extends Launched {
  /** With a slash at its end. */
  url: string;
  api: (token?: string) => Api;
  readyMs: number;
  residentMb: () => number;
}

/** A signal's default action would skip the 'exit' listeners, and leave the servers running. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM'] as const)
    if (process.listenerCount(signal) === 0) process.once(signal, () => process.exit(1));
}

/** Runs a program with an empty folder, until it prints `ready`. Neither outlives the benchmark. */
export async function launch(
  program: string,
  args: (folder: string) => string[],
  ready: RegExp,
  settings: Record<string, string> = {},
): Promise<Launched> {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
  const child = spawn(program, args(folder), {
    env: { PATH: process.env.PATH, DATA_DIR: folder, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  function clearUp(): void {
    process.off('exit', clearUp);
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, maxRetries: 3 });
  }
  process.on('exit', clearUp);
  exitOnSignals();

  const said = await new Promise<string>((resolve, reject) => {
    child.once('error', reject);
    child.once('exit', () => reject(new Error(`${program} stopped before it was ready.`)));
    child.stdout.on('data', (text) => {
      const found = ready.exec(String(text));
      if (found) resolve(found[0]);
    });
  });
  return {
    pid: Number(child.pid),
    said,
    folder,
    async stop() {
      if (child.kill()) await once(child, 'exit');
      clearUp();
    },
  };
}

/** Runs Node with these arguments, on loopback and on an empty data folder, until it answers. */
export async function start(
  args: string[],
  settings: Record<string, string> = {},
): Promise<Started> {
  const before = performance.now();
  const server = await launch(process.execPath, () => args, /http:\S+/, {
    NODE_ENV: 'production',
    PORT: '0',
    DICTIONARY_API_URL: 'off',
    RATE_LIMIT: 'off',
    BACKUP_SCHEDULE: 'off',
    ...settings,
  });
  const url = server.said;
  await fetch(`${url}healthz`);
  return {
    ...server,
    url,
    api: (token) => createApi({ baseUrl: `${url}api/v1`, token: () => token }),
    readyMs: performance.now() - before,
    residentMb: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1024,
  };
}

/** In milliseconds. Lighter than fetch, whose own pauses would fill the slow end of the figures. */
export function timeCheck({ url }: Started, word: string, dictionary: string): Promise<number> {
  const before = performance.now();
  return new Promise((resolve, reject) => {
    request(`${url}api/v1/words/check`, { method: 'POST' }, (answer) => {
      if (answer.statusCode === 200)
        answer.resume().on('end', () => resolve(performance.now() - before));
      else reject(new Error(`Status ${String(answer.statusCode)}`));
    }).end(JSON.stringify({ word, dictionary }));
  });
}

export const percentile = (values: number[], percent: number): string | undefined =>
  values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1]?.toFixed(2);

export function plainMove({ view }: GameOf<'reverse-hangman'>): Move {
  if (view.phase === 'choosing') return { type: 'word', word: 'planet' };
  if (view.phase === 'deciding') return { type: 'bank' };
  if (view.phase === 'tiebreak') return { type: 'tiebreak', move: { type: 'throw', hand: 'rock' } };
  return { type: 'guess', letter: 'qzxjkvwfybhgmpudclotnraise'.charAt(view.guessed.length) };
}
