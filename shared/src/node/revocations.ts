import { appendFile, readFile, rename, writeFile } from 'node:fs/promises';
import type { PlayerChange, Revocations } from '../contracts/account';
import { dataFile } from './data-dir';
import { tellChanges, type OnChange } from './player-changes';
import type { Redis } from './redis';
import type { Kit } from './service';
import { errorCode } from './startup-error';
import type { Tokens } from './tokens';

/** A copy of history-service's list, for a start while that is down. */
interface KeptRevocations {
  read(): Promise<string[]>;
  add(keys: string[]): Promise<void>;
  replace(keys: string[]): Promise<void>;
}

/** A key a line. Each begins with its line break, so that a write cut short spoils no later one. */
function revocationsInFile(path: string): KeptRevocations {
  const lines = (keys: string[]): string => keys.map((key) => `\n${key}`).join('');
  return {
    async read() {
      const text = await readFile(path, 'utf8').catch((error: unknown) => {
        if (errorCode(error) === 'ENOENT') return '';
        throw error;
      });
      return text.split('\n').filter(Boolean);
    },
    add: (keys) => appendFile(path, lines(keys), { flush: true }),
    async replace(keys) {
      await writeFile(`${path}.new`, lines(keys), { mode: 0o600, flush: true });
      await rename(`${path}.new`, path);
    },
  };
}

const key = 'rh:revocations';
const atOnce = 1000;

export function revocationsInRedis(redis: Redis): KeptRevocations {
  async function inBatches(command: 'sadd' | 'srem', keys: string[]): Promise<void> {
    for (let start = 0; start < keys.length; start += atOnce)
      await redis[command](key, keys.slice(start, start + atOnce));
  }

  async function read(): Promise<string[]> {
    const keys: string[] = [];
    let cursor = '0';
    do {
      const [next, some] = await redis.sscan(key, cursor, 'COUNT', atOnce);
      keys.push(...some);
      cursor = next;
    } while (cursor !== '0');
    return keys;
  }

  return {
    read,
    add: (keys) => inBatches('sadd', keys),
    async replace(keys) {
      const wanted = new Set(keys);
      const stale = (await read()).filter((one) => !wanted.has(one));
      await inBatches('sadd', keys);
      await inBatches('srem', stale);
    },
  };
}

type Fetch = (since?: string) => Promise<Revocations>;

const deleted = 'deleted ';

/** Among the revocations it ends no token, but tells the services that an account has gone. */
export const deletionKey = (playerId: string): string => deleted + playerId;

const changesIn = ({ keys, changes = [] }: Revocations): PlayerChange[] => [
  ...changes,
  ...keys
    .filter((key) => key.startsWith(deleted))
    .map((key) => ({ playerId: key.slice(deleted.length), becomes: null })),
];

/** Gives the function that fetches the revocations since its last call. A failure forgets none. */
export function followRevocations(fetch: Fetch, tokens: Tokens): () => Promise<void> {
  let since: string | undefined;
  return async () => {
    const { keys, next } = await fetch(since);
    tokens.revoke(keys);
    since = next;
  };
}

interface Follower {
  dataDir: string;
  service: string;
  onChange?: OnChange;
  /** Is given their version after each answer, once the tokens have ended. */
  onSanctions?: (version?: string) => Promise<void>;
}

/**
 * The same for a service that has to ask history-service. It begins with the last list that it had,
 * which is kept in Redis, or else in the data folder under the service's name.
 */
export async function resumeRevocations(
  fetch: Fetch,
  { tokens, redis }: Pick<Kit, 'tokens' | 'redis'>,
  { dataDir, service, onChange, onSanctions }: Follower,
): Promise<() => Promise<void>> {
  const kept = redis
    ? revocationsInRedis(redis)
    : revocationsInFile(dataFile(dataDir, `${service}-revocations.txt`));
  tokens.revoke(await kept.read());
  const changes = onChange && tellChanges(onChange);

  let last = new Set<string>();
  let latest: Revocations | undefined;
  const catchUp = followRevocations(async (since) => {
    latest = undefined;
    const answer = (latest = await fetch(since));
    // They hold even if they cannot be kept just now.
    tokens.revoke(answer.keys);
    changes?.hear(changesIn(answer));
    const fresh = answer.keys.filter((key) => !last.has(key));
    if (since === undefined) await kept.replace(answer.keys);
    else if (fresh.length > 0) await kept.add(fresh);
    last = new Set(answer.keys);
    return answer;
  }, tokens);
  return () =>
    catchUp()
      .finally(changes?.tell)
      .finally(() => latest && onSanctions?.(latest.sanctions));
}
