import type {
  DailyChallenge,
  DailyStanding,
  DailyStandingQuery,
  ResultCount,
  Series,
  TryResult,
} from '@reverse-hangman/shared/contracts/daily';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import {
  closeOf,
  dateOf,
  datesInPlay,
  endOf,
  type DailyKind,
} from '@reverse-hangman/shared/games/daily';
import { gameTraits } from '@reverse-hangman/shared/games/traits';
import { resultOf } from '../engine/status';
import { forHistory } from './series';
import { isMet, resultIn, statusOf, triedOn, type TriesParts } from './tries';

interface Challenges {
  today(series: Series, caller: Player | null): Promise<DailyChallenge>;
  /** The day that `today` names. */
  dateFor(series: Series, caller: Player): Promise<string>;
}

export interface ChallengeParts extends TriesParts {
  now: () => number;
  standingOf: (query: DailyStandingQuery) => Promise<DailyStanding>;
}

interface Day {
  date: string;
  endsAt: number;
  /** Yesterday's date, if the caller has met its challenge, which has not closed yet. */
  metBefore?: string;
}

/** For a result that is still on its way to the history. */
function including(kind: DailyKind, results: ResultCount[], own: TryResult): ResultCount[] {
  const { outcome, points } = own;
  const same = results.find((result) => result.outcome === outcome && result.points === points);
  const order = gameTraits[kind].daily.best === 'fewest' ? 1 : -1;
  return [
    ...results.filter((result) => result !== same),
    { outcome, points, count: 1 + (same?.count ?? 0) },
  ].sort((a, b) => order * (a.points - b.points));
}

export function createChallenges(parts: ChallengeParts): Challenges {
  const { standingOf, now } = parts;

  /** Today, unless the caller's try of yesterday is unfinished and can still count. */
  async function dayFor(series: Series, caller: Player | null): Promise<Day> {
    const time = now();
    const today = dateOf(time);
    const [earliest = today] = datesInPlay(time);
    const before = earliest === today ? null : await triedOn(parts, series, earliest, caller);
    if (before && !resultOf(before)) return { date: earliest, endsAt: closeOf(earliest) };
    return {
      date: today,
      endsAt: endOf(today),
      ...(before && isMet(resultIn(before, earliest)) && { metBefore: earliest }),
    };
  }

  /** Yesterday's result may still be on its way to the history. */
  async function standingOn(
    series: Series,
    { date, metBefore }: Day,
    player?: string,
  ): Promise<DailyStanding> {
    const whose = { ...forHistory(series), player };
    const standing = await standingOf({ ...whose, date });
    if (!metBefore || standing.streakBefore > 0) return standing;
    const { streakBefore } = await standingOf({ ...whose, date: metBefore });
    return { ...standing, streakBefore: streakBefore + 1 };
  }

  return {
    async today(series, caller) {
      const day = await dayFor(series, caller);
      const game = await triedOn(parts, series, day.date, caller);
      const own = game && resultIn(game, day.date);
      const standing = await standingOn(series, day, caller?.id).catch(() => null);
      const isUntold = own && isMet(own) && !standing?.counted && !caller?.bot;
      return {
        ...series,
        date: day.date,
        endsAt: new Date(day.endsAt).toISOString(),
        status: statusOf(game && { result: own }),
        gameId: game?.id ?? null,
        streak: standing && standing.streakBefore + (isMet(own) || standing.met ? 1 : 0),
        results:
          standing && (isUntold ? including(series.kind, standing.results, own) : standing.results),
      };
    },
    dateFor: async (series, caller) => (await dayFor(series, caller)).date,
  };
}
