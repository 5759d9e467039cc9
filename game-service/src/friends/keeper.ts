// Stores a pair's new tie first, and then does what follows from it. That is safe to repeat, so any
// replica finishes it after a crash.
import { isDeepStrictEqual } from 'node:util';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { Notices } from '../notices/notices';
import { oneAtATime } from '../one-at-a-time';
import type { Collection } from '../store/collections';
import { storedFormat } from '../store/store';
import { noTie, otherIn, pairId, type Pair, type StoredPair } from './pair';

/** It is made again if another replica comes first. Null, for two without a pair, stores nothing. */
type Edit<Edited> = (pair: Pair | null) => Edited | Promise<Edited>;

export interface Keeper {
  change<Edited extends Pair | null>(
    oneId: string,
    otherId: string,
    edit: Edit<Edited>,
  ): Promise<Edited>;
  /** Leaves nothing of the pair. */
  erase(oneId: string, otherId: string): Promise<void>;
  /** Settles what was left unsettled, and removes the pairs that have long had no tie. */
  tend(): Promise<void>;
}

export interface KeeperParts {
  pairs: Collection<StoredPair>;
  notices: Notices;
  /** Called at least once after one of two has blocked the other. */
  onBlock: (oneId: string, otherId: string) => Promise<void>;
  now: () => number;
  logger: Logger;
}

/** Outlasts a request, so that another replica takes over only from one that has failed. */
const settleAfterMs = 10_000;

/** A pair without a tie stays for a while: a change under way could mistake a new one's version for its. */
const untiedKeptMs = 10 * 60_000;

export function createKeeper({ pairs, notices, onBlock, now, logger }: KeeperParts): Keeper {
  const inOrder = oneAtATime();

  function tell(pair: Pair, readerId: string): Promise<void> {
    const { tie } = pair;
    const from = otherIn(pair, readerId);
    const id = `friend-${from.id}`;
    if (tie.type === 'asked' && tie.askerId === from.id)
      return notices.send(readerId, { type: 'friend-request', id, from }, `asked ${tie.since}`);
    if (tie.type === 'friends' && tie.askerId === readerId)
      return notices.send(readerId, { type: 'friend-accepted', id, from }, `friends ${tie.since}`);
    return notices.withdraw(readerId, id);
  }

  async function tellBoth(pair: Pair): Promise<void> {
    for (const { id } of pair.players) await tell(pair, id);
  }

  async function settle(pair: StoredPair): Promise<void> {
    const [one, other] = pair.players;
    await tellBoth(pair);
    if (pair.tie.type === 'blocked') await onBlock(one.id, other.id);
    const wakeAt = pair.tie.type === 'none' ? now() + untiedKeptMs : null;
    if (await pairs.save({ ...pair, version: pair.version + 1, settled: true, wakeAt })) return;
    // Another replica has moved it on, and what was told here may have come after its news.
    const later = await pairs.load(pairId(one.id, other.id));
    if (!isDeepStrictEqual(later?.tie, pair.tie)) await tellBoth(later ?? { ...pair, tie: noTie });
  }

  async function update<Edited extends Pair | null>(
    id: string,
    edit: Edit<Edited>,
  ): Promise<Edited> {
    const stored = await pairs.load(id);
    const before = stored && { players: stored.players, tie: stored.tie };
    const after = await edit(before);
    if (after === null || isDeepStrictEqual(after, before)) return after;

    const settled = stored !== null && stored.settled && isDeepStrictEqual(after.tie, stored.tie);
    const next = {
      format: storedFormat,
      version: stored ? stored.version + 1 : 0,
      wakeAt: settled ? stored.wakeAt : now() + settleAfterMs,
      players: after.players,
      tie: after.tie,
      settled,
    };
    if (!(await pairs.save(next))) return update(id, edit);
    if (!settled)
      await settle(next).catch((error: unknown) =>
        logger.warn({ err: error }, 'What follows from a friendship or a block is put off'),
      );
    return after;
  }

  async function erase(id: string): Promise<void> {
    const pair = await pairs.load(id);
    if (!pair) return;
    await tellBoth({ ...pair, tie: noTie });
    if (!(await pairs.remove(pair))) await erase(id);
  }

  async function tend(id: string): Promise<void> {
    const pair = await pairs.load(id);
    if (pair?.settled === false) await settle(pair);
    else if (pair && (pair.wakeAt ?? Infinity) <= now()) await pairs.remove(pair);
  }

  return {
    change(oneId, otherId, edit) {
      const id = pairId(oneId, otherId);
      return inOrder(id, () => update(id, edit));
    },
    erase(oneId, otherId) {
      const id = pairId(oneId, otherId);
      return inOrder(id, () => erase(id));
    },
    async tend() {
      const due = await pairs.due(now());
      const results = await Promise.allSettled(due.map((id) => inOrder(id, () => tend(id))));
      for (const one of results) if (one.status === 'rejected') throw one.reason;
    },
  };
}
