import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listen } from '../listener';

/** It lies below those that the system hands out, so nothing takes it while Redis is away. */
export async function freePort() {
  for (let tries = 1; ; tries++) {
    try {
      const listener = await listen('127.0.0.1', randomInt(11_000, 32_768));
      await listener.close();
      return new URL(listener.url).port;
    } catch (error) {
      if (tries === 10) throw error;
    }
  }
}

/** Starts a new Redis on loopback that keeps every write, as a host's has to. */
export async function startRedis(options: string[] = []) {
  const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-redis-'));
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', ''];
  let child;

  async function start() {
    child = spawn(process.env.REDIS_SERVER_PATH ?? 'redis-server', [
      ...args,
      ...['--appendonly', 'yes', '--appendfsync', 'always', ...options],
    ]);
    let log = '';
    await new Promise((resolve, reject) => {
      child.once('error', reject);
      child.once('close', () => reject(new Error(`redis-server stopped:\n${log}`)));
      child.stdout.on('data', (text) => {
        log += String(text);
        if (log.includes('Ready to accept connections')) resolve(undefined);
      });
    });
  }

  async function kill() {
    if (child.kill('SIGKILL')) await once(child, 'close');
  }

  await start();
  return {
    url: `redis://127.0.0.1:${port}`,
    pid: () => child.pid,
    kill,
    /** After `kill`: the same port and the same data. */
    start,
    async remove() {
      await kill();
      rmSync(folder, { recursive: true });
    },
  };
}
