import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { clockAfterMove } from './clock';
import type { Turn } from './judge';
import { timersOf } from './pace';

/** How long a game is kept after its last move. */
export const keptMs = { playing: 30 * dayMs, over: dayMs };

export function resultOf(game: StoredGame): GameResult | null {
  const result = games[game.kind].rules.result(game.state);
  const { unmoved = [], resigner } = game;
  if (result && unmoved.length > 0) {
    const calledOffBy = resigner === undefined ? unmoved : [resigner];
    return { winners: [], reason: 'called-off', calledOffBy };
  }
  return result && game.forfeited ? { ...result, reason: 'timeout' } : result;
}

/** Neither resigning nor what the clock does in a seat's place is a move. */
export function noteMover(draft: StoredGame, { seat, playerId, move }: Turn): void {
  if (!draft.unmoved?.length || playerId === null) return;
  if (move.type === 'resign') draft.resigner = seat;
  else draft.unmoved = draft.unmoved.filter((other) => other !== seat);
}

/** Brings all that the engine keeps beside a draft's state into line with that state. */
export function advance(draft: StoredGame, now: number, random: Random): void {
  const { rules } = games[draft.kind];
  draft.updatedAt = now;
  draft.expiresAt = now + (resultOf(draft) ? keptMs.over : keptMs.playing);
  draft.clock = clockAfterMove(draft, now);
  draft.computerAt = timersOf(draft, now, random);
  if (draft.suggestions.every((marks) => marks.length === 0)) return;
  draft.suggestions = draft.suggestions.map((marks, seat) =>
    marks.filter(({ letter }) => rules.suggestion?.(draft.state, seat, letter)),
  );
}
