import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Outbox } from '../store/store';

export interface HistoryService {
  deliver: (outbox: Outbox, stopping: AbortSignal) => Promise<void>;
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
  revocations: (since?: string) => Promise<Revocations>;
}

const batchSize = 50;

const isOutage = (error: unknown): boolean =>
  error instanceof ProblemError && error.code === 'service-unavailable';

/**
 * Hands finished games to history-service, at least once each. A game that it will not take stays
 * in the outbox to be offered again, and does not hold up those behind it.
 */
async function deliverOutbox(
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

export const connectHistoryService = (transport: Transport): HistoryService => ({
  deliver: (outbox, stopping) => deliverOutbox(outbox, transport, stopping),
  revocations: (since) => transport.json('GET', '/revocations', { query: { since } }),
  async ratingOf(playerId, kind) {
    try {
      return (await transport.json<Profile>('GET', `/players/${playerId}`)).ratings[kind].rating;
    } catch (cause) {
      throw new ProblemError(
        'service-unavailable',
        'Ratings cannot be read just now, so ranked games have to wait. Other games go on.',
        { cause },
      );
    }
  },
});
