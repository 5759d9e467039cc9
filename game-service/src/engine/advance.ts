import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { clockAfterMove } from './clock';
import { timersOf } from './pace';

/** How long a game is kept after its last move. */
const keptMs = { playing: 30 * dayMs, over: dayMs };

export function resultOf(game: StoredGame): GameResult | null {
  const result = games[game.kind].rules.result(game.state);
  return result && game.forfeited ? { ...result, reason: 'timeout' } : result;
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
