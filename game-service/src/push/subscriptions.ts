// A document for each browser, named by its push address, so that it has one player at a time.
import { createHash, ECDH } from 'node:crypto';
import type { NewSubscription, Subscription } from '@reverse-hangman/shared/contracts/push';
import { limits } from '@reverse-hangman/shared/limits';
import type { Identity, Tokens } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import { allowedAddress } from './addresses';

interface StoredSubscription extends Versioned {
  id: string;
  endpoint: string;
  keys: NewSubscription['keys'];
  language: string;
  createdAt: string;
  /** Of the token that made it, which it does not outlive. */
  identity: Identity;
}

export interface Subscriptions {
  add(identity: Identity, wanted: NewSubscription): Promise<Subscription>;
  /** Null unless it is this player's, and they are still signed in there. */
  find(playerId: string, id: string): Promise<StoredSubscription | null>;
  of(playerId: string): Promise<Subscription[]>;
  remove(playerId: string, id: string): Promise<void>;
  /** Removes those of a player whose tokens have ended, or with `all` every one. */
  prune(playerId: string, all: boolean): Promise<void>;
  dropExpired(): Promise<void>;
}

const ownedBy = (playerId: string): string => `player ${playerId}`;

const viewOf = ({ id, endpoint, language, createdAt }: StoredSubscription): Subscription => ({
  id,
  service: new URL(endpoint).host,
  language,
  createdAt,
});

function requireKey(p256dh: string): void {
  try {
    ECDH.convertKey(p256dh, 'prime256v1', 'base64url');
  } catch {
    throw new ProblemError('invalid-request', 'keys.p256dh: must be a public key on P-256.');
  }
}

export function keepSubscriptions(
  documents: Documents,
  tokens: Pick<Tokens, 'hasEnded'>,
  namedHosts: string[],
  now: () => number,
): Subscriptions {
  const stored = collectionIn<StoredSubscription>(documents, {
    name: 'subscription',
    idOf: ({ id }) => id,
    listsOf: ({ identity }) => [ownedBy(identity.player.id)],
  });

  const allOf = (playerId: string): Promise<StoredSubscription[]> =>
    stored.list(ownedBy(playerId), { skip: 0, take: limits.pageSize });
  const isLive = ({ identity }: StoredSubscription): boolean => !tokens.hasEnded(identity);

  /** Keeps the newest that are live, and the one that has just been made or taken over. */
  async function trim(playerId: string, newId: string): Promise<void> {
    const others = (await allOf(playerId)).filter(({ id }) => id !== newId);
    const kept = others.filter(isLive).slice(0, limits.pushSubscriptions - 1);
    for (const one of others) if (!kept.includes(one)) await stored.remove(one);
  }

  const add: Subscriptions['add'] = async (identity, wanted) => {
    const { keys, language } = wanted;
    const endpoint = allowedAddress(wanted.endpoint, namedHosts)?.url.href;
    if (!endpoint)
      throw new ProblemError('forbidden', 'This site does not send to that push service.');
    requireKey(keys.p256dh);

    const id = createHash('sha256').update(endpoint).digest('hex').slice(0, 32);
    const before = await stored.load(id);
    const isOwn = before?.identity.player.id === identity.player.id;
    const subscription = {
      format: storedFormat,
      version: before ? before.version + 1 : 0,
      wakeAt: identity.expiresAt,
      createdAt: isOwn ? before.createdAt : new Date(now()).toISOString(),
      id,
      endpoint,
      keys,
      language,
      identity,
    };
    if (!(await stored.save(subscription))) return add(identity, wanted);
    await trim(identity.player.id, id);
    return viewOf(subscription);
  };

  const remove: Subscriptions['remove'] = async (playerId, id) => {
    const one = await stored.load(id);
    if (one?.identity.player.id === playerId && !(await stored.remove(one)))
      await remove(playerId, id);
  };

  return {
    add,
    remove,
    async find(playerId, id) {
      const one = await stored.load(id);
      return one?.identity.player.id === playerId && isLive(one) ? one : null;
    },
    of: async (playerId) => (await allOf(playerId)).filter(isLive).map(viewOf),
    async prune(playerId, all) {
      for (const one of await allOf(playerId)) if (all || !isLive(one)) await stored.remove(one);
    },
    async dropExpired() {
      for (const id of await stored.due(now())) {
        const one = await stored.load(id);
        if (one && one.identity.expiresAt <= now()) await stored.remove(one);
      }
    },
  };
}
