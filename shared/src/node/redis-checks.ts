import type { Redis as Server } from 'ioredis';
import { lacksRight, reasonOf } from './redis-outages';
import { StartupError } from './startup-error';

const loadingMs = 20_000;
const oldestVersion = 7;

function faultOf(error: Error): string {
  if (/^(WRONGPASS|NOAUTH)/.test(error.message))
    return 'does not accept the user name and password in REDIS_URL';
  if (/DB index|SELECT is not allowed/.test(error.message))
    return 'has no database with the number in REDIS_URL';
  if (lacksRight(error)) return 'does not let the user in REDIS_URL run INFO; give it "+info"';
  return `cannot be reached (${reasonOf(error).replace(/\.$/, '')}); check REDIS_URL`;
}

/** Makes the first connection, and says whether the server is a node of a cluster. */
export async function meet(server: Server): Promise<{ clustered: boolean }> {
  const refusal = (fault: string): StartupError =>
    new StartupError(`Redis at ${server.options.host}:${server.options.port} ${fault}.`);
  let timer: NodeJS.Timeout | undefined;
  const failure = new Promise<never>((_resolve, reject) => {
    server.on('error', reject);
    timer = setTimeout(() => reject(refusal('is still loading its data')), loadingMs);
  });

  async function inspect(): Promise<{ clustered: boolean }> {
    await server.connect();
    const info = await server.info();
    if (Number(/^redis_version:(\d+)/m.exec(info)?.[1]) < oldestVersion)
      throw refusal(`is too old: version ${oldestVersion} or later is needed`);
    return { clustered: /^cluster_enabled:1/m.test(info) };
  }

  try {
    return await Promise.race([failure, inspect()]);
  } catch (error) {
    server.disconnect();
    throw error instanceof StartupError ? error : refusal(faultOf(error as Error));
  } finally {
    clearTimeout(timer);
  }
}
