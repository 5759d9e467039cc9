import type { Transport } from '@reverse-hangman/shared/client/transport';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Outbox } from '../store/store';

const batchSize = 50;

const isOutage = (error: unknown): boolean =>
  error instanceof ProblemError && error.code === 'service-unavailable';

/**
 * Hands finished games to history-service, at least once each. A game that it will not take stays
 * in the outbox to be offered again, and does not hold up those behind it.
 */
export async function deliverOutbox(
  outbox: Outbox,
  history: Transport,
  stopping: AbortSignal,
): Promise<void> {
  const refusals: unknown[] = [];
  while (!stopping.aborted) {
    const records = await outbox.undelivered({ skip: refusals.length, take: batchSize });
    if (records.length === 0) break;

    for (const record of records) {
      try {
        await history.json('POST', '/games', { body: record });
        await outbox.markDelivered(record.summary.id);
      } catch (error) {
        if (isOutage(error)) throw error;
        refusals.push(error);
      }
    }
  }
  if (refusals.length > 0) throw refusals[0];
}
