import { clientOf } from '@reverse-hangman/shared/client/api';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Revocations } from '@reverse-hangman/shared/contracts/account';
import type {
  DailyDay,
  DailyStanding,
  DailyStandingQuery,
  DailyTriesQuery,
  DailyTry,
} from '@reverse-hangman/shared/contracts/daily';
import type { Score } from '@reverse-hangman/shared/contracts/friends';
import type { FinishedGame } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type {
  ChallengeNews,
  HistoryInternalApi,
} from '@reverse-hangman/shared/routes/history-internal';
import { hasCode } from '../has-code';

interface HistoryService {
  /** Null if no account has the id. */
  accountOf: (id: string) => Promise<Player | null>;
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
  scoresOf: (playerId: string, against: string[]) => Promise<Record<string, Score>>;
  revocations: (since?: string) => Promise<Revocations>;
  finishedGame: (id: string, caller?: string) => Promise<Omit<FinishedGame, 'opening' | 'moves'>>;
  tellOfChallenge: (code: string, news: ChallengeNews) => Promise<void>;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
  triesOf: (query: DailyTriesQuery) => Promise<DailyTry[]>;
  /** Null if nobody played that day's to the end. */
  wordPlayedOn: (day: DailyDay) => Promise<string | null>;
}

function dailiesDown(cause: unknown): never {
  throw new ProblemError('service-unavailable', 'Past tries cannot be looked up just now.', {
    cause,
  });
}

export function connectHistoryService(transport: Transport): HistoryService {
  const history = clientOf<HistoryInternalApi>(transport);
  return {
    revocations: (since) => history('GET /revocations', { query: { since } }),
    finishedGame: (id, caller) => history('GET /history/:id', { id, query: { caller } }),
    tellOfChallenge: (code, body) => history('PUT /challenges/:code', { code, body }),
    scoresOf: (id, against) => history('POST /players/:id/scores', { id, body: { against } }),
    standingOf: (query) => history('GET /daily', { query }),
    triesOf: (body) => history('POST /daily/tries', { body }).catch(dailiesDown),
    wordPlayedOn: (query) =>
      history('GET /daily/word', { query }).then(({ word }) => word, dailiesDown),
    async accountOf(id) {
      try {
        const { name, bot } = await history('GET /players/:id', { id });
        return { id, name, guest: false, ...(bot && { bot }) };
      } catch (cause) {
        if (hasCode(cause, 'not-found')) return null;
        throw new ProblemError('service-unavailable', 'Players cannot be looked up just now.', {
          cause,
        });
      }
    },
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
