import { setTimeout as pause } from 'node:timers/promises';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { hasCode } from '../has-code';
import type { Outbox } from '../store/store';
import { batchLimits, inBatches } from './delivery-batches';

/** Resolves when nothing is left for this replica to do, and rejects if a game could not be sent. */
export type Deliver = (outbox: Outbox, stopping: AbortSignal) => Promise<void>;

export interface Pace {
  /** A call costs history as much as fifty games do, so a short batch waits this long after the last. */
  gatherMs?: number;
  now?: () => number;
}

interface Refusal {
  error: unknown;
  times: number;
  retryAt: number;
}

/** A batch this long shows a busy server, which then gathers for longer. */
const busy = { games: 5, timesAsLong: 3 };

const firstRetryMs = 2000;
const longestRetryMs = 600_000;

const blamesRecord = (error: unknown): boolean => hasCode(error, 'invalid-request', 'too-large');

/** 1, 2, 1, 4, 1, 2, 1, 8, …: mostly few, but in the end enough for any row of bad records. */
const patienceAfter = (failedRuns: number): number => (failedRuns + 1) & -(failedRuns + 1);

/**
 * Hands finished games to history-service, in order and at least once each. A game that it will not
 * take stays in the outbox, is offered again ever less often, and does not hold up those behind it.
 */
export function createDelivery(
  history: Transport,
  { gatherMs = 500, now = Date.now }: Pace = {},
): Deliver {
  const refusals = new Map<string, Refusal>();
  let failedRuns = 0;
  let last = { sentAt: -Infinity, gatherMs };

  const wasRefused = ({ summary }: GameRecord): boolean => refusals.has(summary.id);
  const isResting = ({ summary }: GameRecord): boolean =>
    (refusals.get(summary.id)?.retryAt ?? 0) > now();

  function setAside({ summary: { id } }: GameRecord, cause: unknown): void {
    const times = refusals.get(id)?.times ?? 0;
    refusals.set(id, {
      error: new Error(`History does not take the game ${id}.`, { cause }),
      times: times + 1,
      retryAt: now() + Math.min(firstRetryMs * 2 ** times, longestRetryMs),
    });
  }

  async function requireHistory(): Promise<void> {
    await history.json('GET', '/revocations', { query: { since: new Date(now()).toISOString() } });
  }

  async function gather(outbox: Outbox, skip: number): Promise<GameRecord[]> {
    const range = { skip, take: batchLimits.records };
    const page = await outbox.undelivered(range);
    const waitMs = Math.min(last.sentAt - now(), 0) + last.gatherMs;
    if (waitMs <= 0 || page.length === 0 || page.length === range.take) return page;
    await pause(waitMs);
    return outbox.undelivered(range);
  }

  async function run(outbox: Outbox, mayGoOn: () => Promise<boolean>): Promise<void> {
    const passed = new Set<string>();
    /** These failed alone. Whether the fault is theirs shows when history takes another. */
    const doubtful: GameRecord[] = [];
    let doubt: unknown;

    /** A batch is taken whole or not at all, so one that fails is offered again in halves. */
    async function offer(batch: GameRecord[], othersAreTaken = false): Promise<void> {
      const [first] = batch;
      if (!first || !(await mayGoOn())) return;
      try {
        await history.json('POST', '/games', { body: batch });
      } catch (error) {
        if (!blamesRecord(error)) await requireHistory();
        if (batch.length > 1) {
          await offer(batch.slice(0, batch.length >> 1));
          await offer(batch.slice(batch.length >> 1));
        } else if (blamesRecord(error) || othersAreTaken || wasRefused(first)) {
          setAside(first, error);
        } else {
          doubt = error;
          if (doubtful.push(first) > patienceAfter(failedRuns)) throw error;
        }
        return;
      }
      failedRuns = 0;
      last = {
        sentAt: now(),
        gatherMs: batch.length < busy.games ? gatherMs : gatherMs * busy.timesAsLong,
      };
      await Promise.all(batch.map(({ summary }) => markDelivered(summary.id)));
      for (const record of doubtful.splice(0)) await offer([record], true);
    }

    async function markDelivered(id: string): Promise<void> {
      await outbox.markDelivered(id);
      passed.delete(id);
      refusals.delete(id);
    }

    while (await mayGoOn()) {
      const unseen = (await gather(outbox, passed.size)).filter(
        ({ summary }) => !passed.has(summary.id),
      );
      if (unseen.length === 0) {
        for (const id of refusals.keys()) if (!passed.has(id)) refusals.delete(id);
        break;
      }
      for (const { summary } of unseen) passed.add(summary.id);
      const offered = unseen.filter((record) => !isResting(record));
      for (const batch of inBatches(offered, wasRefused)) await offer(batch);
    }
    if (doubtful.length > 0) throw doubt;
    for (const [id, { error }] of refusals) if (passed.has(id)) throw error;
  }

  return async (outbox, stopping) => {
    // Once this run has had to leave a batch out, it must not send a later one.
    let entitled = true;
    try {
      await run(
        outbox,
        async () => (entitled &&= !stopping.aborted && ((await outbox.lease?.take()) ?? true)),
      );
    } catch (error) {
      failedRuns++;
      throw error;
    } finally {
      await outbox.lease?.release();
    }
  };
}
