import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { dayMs } from '@reverse-hangman/shared/games/daily';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const stops = [];
const folders = [];

// At midnight UTC a server changes its daily challenges, so no test begins in the minute before.
beforeEach(async () => {
  const leftMs = dayMs - (Date.now() % dayMs);
  if (leftMs < 60_000) await sleep(leftMs + 1000);
});

afterAll(async () => {
  await Promise.all(stops.map((stop) => stop()));
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

/** For what has to end with the test file, before its folders are removed. */
export const stopWithFile = (stop) => stops.push(stop);

/** An empty folder that is removed after the test file. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'reverse-hangman-')));
  return folders.at(-1);
}

/** Runs a program until it is killed, or the test file ends. */
export function run(command, args, env = {}) {
  const child = spawn(command, args, { cwd: root, env: { PATH: process.env.PATH, ...env } });
  const closed = once(child, 'close').then(([code]) => code);
  const handle = {
    stdout: '',
    stderr: '',
    /** Resolves to the exit code. */
    closed,
    kill(signal = 'SIGTERM') {
      child.kill(signal);
      return closed;
    },
    /** Resolves to the first match in the standard output, and fails if the program ends first. */
    prints: (pattern) =>
      new Promise((resolve, reject) => {
        const look = () => pattern.test(handle.stdout) && resolve(handle.stdout.match(pattern));
        child.stdout.on('data', look);
        look();
        closed.then(() => reject(new Error(`${command} ended: ${handle.stderr}`)), reject);
      }),
  };
  child.stdout.on('data', (text) => (handle.stdout += text));
  child.stderr.on('data', (text) => (handle.stderr += text));
  stopWithFile(() => handle.kill());
  return handle;
}

/** A free port, no outside calls, no rate limits and no backups. */
export const testSettings = {
  PORT: '0',
  DICTIONARY_API_URL: 'off',
  RATE_LIMIT: 'off',
  BACKUP_SCHEDULE: 'off',
};

/** Runs a built entry, on an empty folder unless `env` names one. */
export const runEntry = (args, env = {}) =>
  run(process.execPath, args, {
    ...testSettings,
    DATA_DIR: env.DATA_DIR ?? scratchFolder(),
    ...env,
  });

/** Starts a built entry and waits for its address. `url` has no slash at its end. */
export async function startEntry(args, env) {
  const handle = runEntry(args, env);
  const [, url] = await handle.prints(/is ready at (http\S+?)\/?\n/);
  return Object.assign(handle, { url });
}

/** Starts `reverse-hangman serve`. */
export const startServer = (env) => startEntry(['dist/cli.js', 'serve'], env);
