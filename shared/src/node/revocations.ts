import type { Revocations } from '../contracts/account';
import type { Tokens } from './tokens';

/** Gives the function that fetches the revocations since its last call. A failure forgets none. */
export function followRevocations(
  fetch: (since?: string) => Promise<Revocations>,
  tokens: Tokens,
): () => Promise<void> {
  let since: string | undefined;
  return async () => {
    const { keys, next } = await fetch(since);
    tokens.revoke(keys);
    since = next;
  };
}
