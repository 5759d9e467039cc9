// Bans and rulings on words. History-service keeps them, and its revocations say when they change.
import { readFile, rename, writeFile } from 'node:fs/promises';
import type { Transport } from '../client/transport';
import type { Sanctions } from '../contracts/moderation';
import { dataFile } from './data-dir';
import { tellChanges } from './player-changes';
import type { Redis } from './redis';
import { rulingsFrom, type Rulings } from './rulings';
import { errorCode } from './startup-error';

export interface Standing {
  isBanned: (playerId: string) => boolean;
  /** Null for a dictionary that has none. */
  rulingsIn: (dictionary: string) => Rulings | null;
}

export interface FollowedSanctions extends Standing {
  /** To be called with each answer of the revocations. */
  catchUp: (version?: string) => Promise<void>;
}

interface Following {
  /** Null for a service that runs without it. */
  history: Transport | null;
  redis: Redis | null | undefined;
  dataDir: string;
  service: string;
  /** As `OnChange`: each start, and each replica, hears of every ban again. */
  onBan?: (playerId: string) => Promise<void>;
}

/** A copy, for a start while history-service is down. */
interface Kept {
  read(): Promise<string | null>;
  write(text: string): Promise<unknown>;
}

function keptFor({ redis, dataDir, service }: Following): Kept {
  const key = 'rh:sanctions';
  if (redis) return { read: () => redis.get(key), write: (text) => redis.set(key, text) };
  const path = dataFile(dataDir, `${service}-sanctions.json`);
  return {
    read: () =>
      readFile(path, 'utf8').catch((error: unknown) => {
        if (errorCode(error) === 'ENOENT') return null;
        throw error;
      }),
    async write(text) {
      await writeFile(`${path}.new`, text, { mode: 0o600, flush: true });
      await rename(`${path}.new`, path);
    },
  };
}

const none: Sanctions = { version: '', rulings: [], bannedIds: [] };

/** A damaged copy counts as none, and the next answer replaces it. */
function parseCopy(text: string | null): Sanctions {
  try {
    return { ...none, ...(JSON.parse(text ?? '{}') as Partial<Sanctions>) };
  } catch {
    return none;
  }
}

interface Indexed {
  version: string;
  banned: Set<string>;
  byDictionary: Map<string, Rulings>;
}

function indexed({ version, rulings, bannedIds }: Sanctions): Indexed {
  const ids = [...new Set(rulings.map(({ dictionary }) => dictionary))];
  const rulingsIn = (id: string): Rulings =>
    rulingsFrom(rulings.filter(({ dictionary }) => dictionary === id));
  return {
    version,
    banned: new Set(bannedIds),
    byDictionary: new Map(ids.map((id) => [id, rulingsIn(id)])),
  };
}

/** As many as `tellChanges` tells a change. */
const hearings = 2;

export async function followSanctions(following: Following): Promise<FollowedSanctions> {
  const { history, onBan } = following;
  const kept = keptFor(following);
  let current = indexed(parseCopy(await kept.read()));
  let unkept: Sanctions | null = null;
  let hearingsLeft = hearings;

  const isBanned = (playerId: string): boolean => current.banned.has(playerId);
  // A ban that is lifted before its turn has come ends nothing.
  const bans = tellChanges(async ({ playerId }) => {
    if (isBanned(playerId)) await onBan?.(playerId);
  });

  return {
    isBanned,
    rulingsIn: (dictionary) => current.byDictionary.get(dictionary) ?? null,
    async catchUp(version = '') {
      if (history && version !== current.version) {
        unkept = await history.json<Sanctions>('GET', '/sanctions');
        current = indexed(unkept);
        hearingsLeft = hearings;
      }
      if (onBan && hearingsLeft-- > 0)
        bans.hear([...current.banned].map((playerId) => ({ playerId, becomes: null })));
      await bans.tell().finally(async () => {
        if (unkept) await kept.write(JSON.stringify(unkept));
        unkept = null;
      });
    },
  };
}
