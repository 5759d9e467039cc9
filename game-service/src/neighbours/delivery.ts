// History's subscription. Unlike the others, it takes whole records, many in one call.
import { setTimeout as pause } from 'node:timers/promises';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import type { RatingChange } from '@reverse-hangman/shared/contracts/ratings';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { within } from '@reverse-hangman/shared/within';
import { hasCode } from '../has-code';
import { historySubscriber } from '../store/messages';
import type { Outbox, Outboxes } from '../store/store';

/** Resolves when nothing is left for this replica to do, and rejects if a game could not be sent. */
type Deliver = (outbox: Outbox, stopping: AbortSignal) => Promise<void>;

/** Hears of each change of a rating at least once, with the game that caused it. */
export type OnRated = (change: RatingChange, record: GameRecord) => Promise<void>;

interface Options {
  onRated?: OnRated;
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
const lastTryMs = 2000;

/** History may share this process, and holds up every move for as long as it works on a batch. */
const batchLimits = { records: 50, bytes: 2 ** 18 };

/** Keeps the order. A record that is over the limit by itself, or must go alone, makes a batch. */
function inBatches(
  records: GameRecord[],
  goesAlone: (record: GameRecord) => boolean,
): GameRecord[][] {
  const batches: GameRecord[][] = [];
  let batch: GameRecord[] = [];
  let room = 0;
  for (const record of records) {
    const bytes = goesAlone(record) ? Infinity : Buffer.byteLength(JSON.stringify(record));
    if (bytes > room || batch.length === batchLimits.records) {
      batches.push((batch = []));
      room = batchLimits.bytes;
    }
    batch.push(record);
    room -= bytes;
  }
  return batches;
}

const blamesRecord = (error: unknown): boolean => hasCode(error, 'invalid-request', 'too-large');

/** 1, 2, 1, 4, 1, 2, 1, 8, …: mostly few, but in the end enough for any row of bad records. */
const patienceAfter = (failedRuns: number): number => (failedRuns + 1) & -(failedRuns + 1);

/**
 * Hands finished games to history-service, in order and at least once each. A game that it will not
 * take stays in the outbox, is offered again ever less often, and does not hold up those behind it.
 */
export function createDelivery(
  history: Transport,
  { onRated, gatherMs = 500, now = Date.now }: Options = {},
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
      let answer: { ratingChanges?: RatingChange[] };
      try {
        answer = await history.json('POST', '/games', { body: batch });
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
      await Promise.all(batch.map((record) => settle(record, answer.ratingChanges ?? [])));
      for (const record of doubtful.splice(0)) await offer([record], true);
    }

    async function settle(record: GameRecord, changes: RatingChange[]): Promise<void> {
      const { id } = record.summary;
      const own = changes.filter(({ gameId }) => gameId === id);
      await Promise.all(own.map(async (change) => onRated?.(change, record)));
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

/** Stopping it makes a last, short try. What is left waits for the next start, or another replica. */
export function startDelivery(
  { outbox, onMessage }: Outboxes,
  history: Transport,
  onRated: OnRated,
  logger: Logger,
): Pick<Job, 'stop'> {
  const deliver = createDelivery(history, { onRated });
  const job = startJob('Delivering finished games', firstRetryMs, logger, (stopping) =>
    deliver(outbox, stopping),
  );
  onMessage(historySubscriber, job.wake);

  return {
    async stop() {
      await job.stop();
      const timeIsUp = new AbortController();
      const lastTry = createDelivery(history, { onRated })(outbox, timeIsUp.signal);
      await within(
        lastTryMs,
        lastTry.catch(() => undefined),
        () => timeIsUp.abort(),
      );
    },
  };
}
