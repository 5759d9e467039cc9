import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Outbox } from '../store/store';

const batchSize = 500;

const isOutage = (error: unknown): boolean =>
  error instanceof ProblemError && error.code === 'service-unavailable';

/**
 * Hands finished games to history-service, in order and at least once each. A game that it will not
 * take stays in the outbox to be offered again, and does not hold up those behind it.
 */
export async function deliverOutbox(
  outbox: Outbox,
  history: Transport,
  stopping: AbortSignal,
): Promise<void> {
  const refusals: unknown[] = [];

  /** A batch is taken whole or not at all, so one that is refused is offered again in halves. */
  async function deliver(records: GameRecord[]): Promise<void> {
    try {
      await history.json('POST', '/games', { body: records });
      await Promise.all(records.map(({ summary }) => outbox.markDelivered(summary.id)));
    } catch (error) {
      if (isOutage(error)) throw error;
      if (records.length === 1) {
        refusals.push(error);
        return;
      }
      await deliver(records.slice(0, records.length >> 1));
      await deliver(records.slice(records.length >> 1));
    }
  }

  while (!stopping.aborted) {
    const records = await outbox.undelivered({ skip: refusals.length, take: batchSize });
    if (records.length === 0) break;
    await deliver(records);
  }
  if (refusals.length > 0) throw refusals[0];
}
