import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import type { DailyStanding, DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import type { Profile } from '@reverse-hangman/shared/contracts/ratings';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { within } from '@reverse-hangman/shared/node/within';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Outbox } from '../store/store';
import { createDelivery, type Deliver } from './delivery';

export interface HistoryService {
  deliver: Deliver;
  /** A last, short try. What is left stays in the outbox for the next start, or another replica. */
  deliverBeforeStop: (outbox: Outbox) => Promise<void>;
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
  revocations: (since?: string) => Promise<Revocations>;
  finishedGame: (id: string) => Promise<Omit<FinishedGame, 'opening' | 'moves'>>;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
}

const lastTryMs = 2000;

export const connectHistoryService = (transport: Transport): HistoryService => ({
  deliver: createDelivery(transport),
  async deliverBeforeStop(outbox) {
    const timeIsUp = new AbortController();
    const delivery = createDelivery(transport)(outbox, timeIsUp.signal).catch(() => undefined);
    await within(lastTryMs, delivery, () => timeIsUp.abort());
  },
  revocations: (since) => transport.json('GET', '/revocations', { query: { since } }),
  finishedGame: (id) => transport.json('GET', `/history/${encodeURIComponent(id)}`),
  standingOf: (query) => transport.json('GET', '/daily', { query }),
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
