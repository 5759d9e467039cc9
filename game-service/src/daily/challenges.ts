import { setImmediate } from 'node:timers/promises';
import type {
  DailyChallenge,
  DailyStanding,
  DailyStandingQuery,
  ResultCount,
} from '@reverse-hangman/shared/contracts/daily';
import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { RoundFacts } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import {
  closeOf,
  dailyKinds,
  dateOf,
  datesInPlay,
  endOf,
  type DailyKind,
} from '@reverse-hangman/shared/games/daily';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dailyApi } from '@reverse-hangman/shared/routes/games';
import type { Router } from 'express';
import { createBoard } from '../challenges/boards';
import { createDealer, type DealerParts } from '../challenges/dealer';
import type { Engine } from '../engine/engine';
import { resultOf } from '../engine/status';
import { games } from '../games/registry';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { dailyGameId, dailySeed } from './secrets';

interface Challenges {
  today(kind: DailyKind, caller: Player | null): Promise<DailyChallenge>;
  /** The player's one game of the day that `today` names, which is made if need be. */
  start(kind: DailyKind, player: Player): Promise<{ game: Game; isNew: boolean }>;
}

interface ChallengeParts extends Omit<DealerParts, 'lookups'> {
  store: GameStore;
  engine: Engine;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
  derive: Kit['derive'];
}

interface Day {
  date: string;
  endsAt: number;
  /** Yesterday's date, if the caller has met its challenge, which has not closed yet. */
  metBefore?: string;
}

/** For a result that is still on its way to the history. */
function including(kind: DailyKind, results: ResultCount[], round: RoundFacts): ResultCount[] {
  const { outcome, points } = round;
  const same = results.find((result) => result.outcome === outcome && result.points === points);
  const order = gameTraits[kind].daily.best === 'fewest' ? 1 : -1;
  return [
    ...results.filter((result) => result !== same),
    { outcome, points, count: 1 + (same?.count ?? 0) },
  ].sort((a, b) => order * (a.points - b.points));
}

/** A challenge that was given up counts nowhere. */
function countedRound(game: StoredGame): RoundFacts | undefined {
  const result = resultOf(game);
  if (!result || result.reason === 'resignation') return undefined;
  return games[game.kind].facts(game.state, game.seats).rounds[0];
}

export function createChallenges(parts: ChallengeParts): Challenges {
  const { store, engine, standingOf, derive, now } = parts;
  const dealer = createDealer({ ...parts, lookups: engine.lookups });
  const inOrder = oneAtATime();

  /** False if another replica has made the game first. */
  async function create(
    id: string,
    kind: DailyKind,
    date: string,
    player: Player,
  ): Promise<boolean> {
    const seed = dailySeed(derive, kind, date);
    const { settings } = gameTraits[kind].daily;
    const hand = await dealer.handFor(kind, settings, { player: player.id }, seed);
    const board = { id, kind, player, settings: hand.settings, deal: await hand.draw() };
    return createBoard(parts, { ...board, origin: { type: 'daily', id: date }, daily: date });
  }

  /** A try that an account has taken over keeps the id that it had as the guest's. */
  async function triedOn(
    kind: DailyKind,
    date: string,
    caller: Player | null,
  ): Promise<StoredGame | null> {
    if (!caller) return null;
    const own = await store.load(dailyGameId(derive, kind, date, caller.id));
    if (own || caller.guest) return own;
    for (const id of await store.gamesOf(caller.id)) {
      const game = await store.load(id);
      if (game?.kind === kind && game.daily === date) return game;
      // The embedded store answers at once, so many games would hold up everybody else.
      await setImmediate();
    }
    return null;
  }

  /** Today, unless the caller's try of yesterday is unfinished and can still count. */
  async function dayFor(kind: DailyKind, caller: Player | null): Promise<Day> {
    const time = now();
    const today = dateOf(time);
    const [earliest = today] = datesInPlay(time);
    const before = earliest === today ? null : await triedOn(kind, earliest, caller);
    if (before && !resultOf(before)) return { date: earliest, endsAt: closeOf(earliest) };
    return {
      date: today,
      endsAt: endOf(today),
      ...(before && countedRound(before) && { metBefore: earliest }),
    };
  }

  /** Yesterday's result may still be on its way to the history. */
  async function standingOn(
    kind: DailyKind,
    { date, metBefore }: Day,
    player?: string,
  ): Promise<DailyStanding> {
    const standing = await standingOf({ kind, date, player });
    if (!metBefore || standing.streakBefore > 0) return standing;
    const { streakBefore } = await standingOf({ kind, date: metBefore, player });
    return { ...standing, streakBefore: streakBefore + 1 };
  }

  return {
    async today(kind, caller) {
      const day = await dayFor(kind, caller);
      const game = await triedOn(kind, day.date, caller);
      const round = game && countedRound(game);
      const standing = await standingOn(kind, day, caller?.id).catch(() => null);
      const isUntold = round && !standing?.counted && !caller?.bot;
      return {
        kind,
        date: day.date,
        endsAt: new Date(day.endsAt).toISOString(),
        status: game ? (resultOf(game) ? 'over' : 'playing') : 'open',
        gameId: game?.id ?? null,
        streak: standing && standing.streakBefore + (round || standing.counted ? 1 : 0),
        results:
          standing && (isUntold ? including(kind, standing.results, round) : standing.results),
      };
    },

    async start(kind, player) {
      const { date } = await dayFor(kind, player);
      const id = dailyGameId(derive, kind, date, player.id);
      return inOrder(id, async () => {
        const tried = await triedOn(kind, date, player);
        const isNew = !tried && (await create(id, kind, date, player));
        return { game: await engine.get(tried?.id ?? id, player), isNew };
      });
    },
  };
}

export const dailyRoutes = (challenges: Challenges, kit: Kit): Router =>
  routerFor(dailyApi, kit, {
    'GET /daily': ({ caller, query }) =>
      pageByOffset(query, ({ skip, take }) =>
        Promise.all(
          dailyKinds.slice(skip, skip + take).map((kind) => challenges.today(kind, caller)),
        ),
      ),
    'POST /daily/:kind': async ({ kind, caller, response }) => {
      const { game, isNew } = await challenges.start(kind, caller);
      if (isNew) response.status(201);
      return game;
    },
  });
