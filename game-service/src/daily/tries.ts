// The tries that the store of live games still has. History has those that are over.
import { setImmediate } from 'node:timers/promises';
import type {
  DailyChallenge,
  DailyTry,
  Series,
  TryResult,
} from '@reverse-hangman/shared/contracts/daily';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { dictionaryIn } from '../engine/settings';
import { resultOf } from '../engine/status';
import { games } from '../games/registry';
import type { GameStore, StoredGame } from '../store/store';
import { dailyGameId, nameOf } from './secrets';

export interface TriesParts {
  store: GameStore;
  derive: Kit['derive'];
}

/** Null while it goes on. */
export function resultIn(game: StoredGame, date: string): TryResult | null {
  if (!resultOf(game)) return null;
  const { rounds, board } = games[game.kind].facts(game.state, game.seats);
  // A word that was given up leaves no round.
  const { outcome, points } = rounds[0] ?? { outcome: 'resigned', points: 0 };
  const timeMs = board?.racers[0]?.timeMs ?? null;
  return { outcome, points, timeMs, late: game.updatedAt >= closeOf(date) };
}

export const tryIn = (game: StoredGame, date: string, playerId: string): DailyTry => ({
  playerId,
  date,
  gameId: game.id,
  result: resultIn(game, date),
  tooFast: games[game.kind].facts(game.state, game.seats).tooFast ?? false,
});

/** A challenge that was given up, or finished late, counts nowhere. */
export const isMet = (result: TryResult | null): boolean =>
  result !== null && result.outcome !== 'resigned' && !result.late;

export function statusOf(tried: Pick<DailyTry, 'result'> | null): DailyChallenge['status'] {
  if (!tried) return 'open';
  return tried.result ? 'over' : 'playing';
}

/** A player's games of a series, each with its day. */
export async function* storedTries(
  store: GameStore,
  { kind, dictionary }: Series,
  playerId: string,
): AsyncGenerator<[StoredGame, string]> {
  for (const id of await store.gamesOf(playerId)) {
    const game = await store.load(id);
    if (game?.daily && game.kind === kind && dictionaryIn(game.settings) === dictionary)
      yield [game, game.daily];
    // The embedded store answers at once, so many games would hold up everybody else.
    await setImmediate();
  }
}

/** The try that a player began under their own id. */
export const begunBy = (
  { store, derive }: TriesParts,
  series: Series,
  date: string,
  playerId: string,
): Promise<StoredGame | null> => store.load(dailyGameId(derive, nameOf(series), date, playerId));

/** A try that an account has taken over keeps the id that it had as the guest's. */
export async function triedOn(
  parts: TriesParts,
  series: Series,
  date: string,
  caller: Player | null,
): Promise<StoredGame | null> {
  if (!caller) return null;
  const own = await begunBy(parts, series, date, caller.id);
  if (own || caller.guest) return own;
  for await (const [game, day] of storedTries(parts.store, series, caller.id))
    if (day === date) return game;
  return null;
}
