import type { Redis as Server } from 'ioredis';
import type { Logger } from './logger';
import { reasonOf } from './redis-outages';
import { StartupError } from './startup-error';

const loadingMs = 20_000;
const oldestVersion = 7;

function faultOf(error: Error): string {
  if (/^(WRONGPASS|NOAUTH)/.test(error.message))
    return 'does not accept the user name and password in REDIS_URL';
  if (/DB index|SELECT is not allowed/.test(error.message))
    return 'has no database with the number in REDIS_URL';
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

const safeSettings = { appendonly: 'yes', appendfsync: 'always', 'maxmemory-policy': 'noeviction' };

/** A managed Redis often forbids CONFIG, and is then taken on trust. */
export async function warnOfLosses(server: Server, logger: Logger): Promise<void> {
  const wanted: string[] = [];
  for (const [name, safe] of Object.entries(safeSettings)) {
    const [, value = safe] = (await server.config('GET', name).catch(() => [])) as string[];
    if (value !== safe) wanted.push(`"${name} ${safe}"`);
  }
  if (wanted.length > 0)
    logger.warn(`Redis may lose moves that were acknowledged: set ${wanted.join(' and ')}`);
}
