import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createApi, type Api } from '@reverse-hangman/shared/client/api';
import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';

export interface Started {
  /** With a slash at its end. */
  url: string;
  api: (token?: string) => Api;
  readyMs: number;
  residentMb: () => number;
  stop: () => Promise<void>;
}

/** Runs Node with these arguments, on loopback and on an empty data folder, until it answers. */
export async function start(args: string[]): Promise<Started> {
  const dataDir = mkdtempSync(join(tmpdir(), 'reverse-hangman-bench-'));
  const before = performance.now();
  const child = spawn(process.execPath, args, {
    env: { PORT: '0', DATA_DIR: dataDir, DICTIONARY_API_URL: 'off', RATE_LIMIT: 'off' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.once('exit', () => child.kill());
  const url = String(/http\S+/.exec(String(await once(child.stdout, 'data'))));
  await fetch(`${url}healthz`);
  return {
    url,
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
