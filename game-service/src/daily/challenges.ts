import type {
  Challenge,
  DailyStanding,
  DailyStandingQuery,
  ResultCount,
} from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, endOf, type DailyKind } from '@reverse-hangman/shared/games/daily';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { resultOf } from '../engine/advance';
import type { Engine } from '../engine/engine';
import type { Referee } from '../engine/referee';
import { games } from '../games/registry';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore } from '../store/store';
import { dailyGameId } from './secrets';

export interface Challenges {
  today(kind: DailyKind, caller: Player | null): Promise<Challenge>;
  /** The player's one game of today, which is made if need be. */
  start(kind: DailyKind, player: Player): Promise<{ game: Game; isNew: boolean }>;
}

export interface ChallengeParts {
  store: GameStore;
  engine: Engine;
  referee: Referee;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
  derive: Kit['derive'];
  now: () => number;
}

/** For a result that is still on its way to the history. */
function including(results: ResultCount[], { outcome, points }: RoundFacts): ResultCount[] {
  const count = 1 + (results.find((result) => result.outcome === outcome)?.count ?? 0);
  return [
    ...results.filter((result) => result.outcome !== outcome),
    { outcome, points, count },
  ].sort((a, b) => b.points - a.points);
}

export function createChallenges({
  store,
  engine,
  referee,
  standingOf,
  derive,
  now,
}: ChallengeParts): Challenges {
  const inOrder = oneAtATime();

  return {
    async today(kind, caller) {
      const date = dateOf(now());
      const game = caller && (await store.load(dailyGameId(derive, kind, date, caller.id)));
      const [round] = game ? games[kind].facts(game.state).rounds : [];
      const standing = await standingOf({ kind, date, player: caller?.id }).catch(() => null);
      return {
        kind,
        date,
        endsAt: new Date(endOf(date)).toISOString(),
        status: game ? (resultOf(game) ? 'over' : 'playing') : 'open',
        gameId: game?.id ?? null,
        streak: standing && standing.streakBefore + (round ? 1 : 0),
        results:
          standing &&
          (round && !standing.counted ? including(standing.results, round) : standing.results),
      };
    },

    start(kind, player) {
      const date = dateOf(now());
      const id = dailyGameId(derive, kind, date, player.id);
      return inOrder(id, async () => {
        const isNew = (await store.load(id)) === null;
        if (isNew) {
          await referee.start({
            kind,
            opponent: 'none',
            venue: null,
            settings: {},
            seats: [
              { players: [], computer: 'medium' },
              { players: [player], computer: null },
            ],
            challenge: { id, date },
          });
        }
        return { game: await engine.get(id, player), isNew };
      });
    },
  };
}
