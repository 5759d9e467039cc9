import type {
  DailyArchive,
  DailyDay,
  DailyTriesQuery,
  DailyTry,
  PastTry,
  Series,
} from '@reverse-hangman/shared/contracts/daily';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dateOf, datesInPlay, dayMs, startOf } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { resultOf } from '../engine/status';
import { forHistory } from './series';
import type { Started, Starter } from './starter';
import { resultIn, storedTries, triedOn, type TriesParts } from './tries';

interface Archive {
  read(series: Series, caller: Player | null): Promise<DailyArchive>;
  start(series: Series, date: string, player: Player): Promise<Started>;
}

export interface ArchiveParts extends TriesParts {
  triesOf: (query: DailyTriesQuery) => Promise<DailyTry[]>;
  wordPlayedOn: (day: DailyDay) => Promise<string | null>;
  now: () => number;
}

type Span = Pick<DailyArchive, 'first' | 'last'>;

/** It ends before the earliest day whose challenge anybody can still finish. */
function spanAt(time: number): Span {
  const [inPlay = dateOf(time)] = datesInPlay(time);
  return {
    first: dateOf(time - limits.archiveDays * dayMs),
    last: dateOf(startOf(inPlay) - dayMs),
  };
}

const holds = ({ first, last }: Span, date: string): boolean => date >= first && date <= last;

export function createArchive(parts: ArchiveParts, start: Starter): Archive {
  const { store, triesOf, wordPlayedOn, now } = parts;

  async function triesWithin(series: Series, span: Span, playerId: string): Promise<PastTry[]> {
    const tries = new Map<string, PastTry>();
    for await (const [game, date] of storedTries(store, series, playerId))
      if (holds(span, date))
        tries.set(date, { date, gameId: game.id, result: resultIn(game, date) });
    const over = await triesOf({ ...forHistory(series), ...span, players: [playerId] });
    // Of two for one day, the one that ended first stands.
    for (const { date, gameId, result } of over.toReversed())
      tries.set(date, { date, gameId, result });
    return [...tries.values()].sort((a, b) => b.date.localeCompare(a.date));
  }

  async function isOver(series: Series, date: string, player: Player): Promise<boolean> {
    const stored = await triedOn(parts, series, date, player);
    if (stored) return resultOf(stored) !== null;
    const day = { first: date, last: date, players: [player.id] };
    return (await triesOf({ ...forHistory(series), ...day })).length > 0;
  }

  return {
    async read(series, caller) {
      const span = spanAt(now());
      return {
        ...series,
        ...span,
        tries: caller ? await triesWithin(series, span, caller.id) : [],
      };
    },

    async start(series, date, player) {
      const span = spanAt(now());
      if (!holds(span, date)) {
        throw new ProblemError(
          'not-found',
          `The archive goes from ${span.first} to ${span.last}. A day joins it at 01:00 UTC, an hour after it ends.`,
        );
      }
      if (await isOver(series, date, player))
        throw new ProblemError('wrong-phase', 'You have had your one try at that day.');
      const word = series.dictionary && (await wordPlayedOn({ ...forHistory(series), date }));
      return start(series, date, player, word);
    },
  };
}
