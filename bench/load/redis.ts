import { listen } from '@reverse-hangman/shared/node/listener';
import { launch, type Launched } from '../server-process';

async function freePort(): Promise<string> {
  const listener = await listen('127.0.0.1', 0);
  await listener.close();
  return new URL(listener.url).port;
}

/** A Redis of the benchmark's own, which has each write on disk before it answers. */
export async function startRedis(): Promise<Launched & { url: string }> {
  const port = await freePort();
  const redis = await launch(
    process.env.REDIS_SERVER_PATH ?? 'redis-server',
    (folder) => [
      ...['--bind', '127.0.0.1', '--port', port, '--dir', folder, '--save', ''],
      ...['--appendonly', 'yes', '--appendfsync', 'always'],
    ],
    /Ready to accept connections/,
  );
  return { ...redis, url: `redis://127.0.0.1:${port}` };
}
