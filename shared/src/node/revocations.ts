import type { PlayerChange, Revocations } from '../contracts/account';
import { dataFile } from './data-dir';
import { revocationsInFile, revocationsInRedis } from './kept-revocations';
import { tellChanges, type OnChange } from './player-changes';
import type { Kit } from './service';
import type { Tokens } from './tokens';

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

/**
 * The same for a service that has to ask history-service. It begins with the last list that it had,
 * which is kept in Redis, or else in the data folder under the service's name.
 */
export async function resumeRevocations(
  fetch: Fetch,
  { tokens, redis }: Pick<Kit, 'tokens' | 'redis'>,
  { dataDir, service, onChange }: { dataDir: string; service: string; onChange?: OnChange },
): Promise<() => Promise<void>> {
  const kept = redis
    ? revocationsInRedis(redis)
    : revocationsInFile(dataFile(dataDir, `${service}-revocations.txt`));
  tokens.revoke(await kept.read());
  const changes = onChange && tellChanges(onChange);

  let last = new Set<string>();
  const catchUp = followRevocations(async (since) => {
    const answer = await fetch(since);
    // They hold even if they cannot be kept just now.
    tokens.revoke(answer.keys);
    changes?.hear(changesIn(answer));
    const fresh = answer.keys.filter((key) => !last.has(key));
    if (since === undefined) await kept.replace(answer.keys);
    else if (fresh.length > 0) await kept.add(fresh);
    last = new Set(answer.keys);
    return answer;
  }, tokens);
  return () => catchUp().finally(changes?.tell);
}
