import { clientOf } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import type { DailyStanding, DailyStandingQuery } from '@reverse-hangman/shared/contracts/daily';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type {
  ChallengeNews,
  HistoryInternalApi,
} from '@reverse-hangman/shared/routes/history-internal';

interface HistoryService {
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
  revocations: (since?: string) => Promise<Revocations>;
  finishedGame: (id: string, caller?: string) => Promise<Omit<FinishedGame, 'opening' | 'moves'>>;
  tellOfChallenge: (code: string, news: ChallengeNews) => Promise<void>;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
}

export function connectHistoryService(transport: Transport): HistoryService {
  const history = clientOf<HistoryInternalApi>(transport);
  return {
    revocations: (since) => history('GET /revocations', { query: { since } }),
    finishedGame: (id, caller) => history('GET /history/:id', { id, query: { caller } }),
    tellOfChallenge: (code, body) => history('PUT /challenges/:code', { code, body }),
    standingOf: (query) => history('GET /daily', { query }),
    async ratingOf(playerId, kind) {
      try {
        return (await history('GET /players/:id', { id: playerId })).ratings[kind].rating;
      } catch (cause) {
        throw new ProblemError(
          'service-unavailable',
          'Ratings cannot be read just now, so ranked games have to wait. Other games go on.',
          { cause },
        );
      }
    },
  };
}
