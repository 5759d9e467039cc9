import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import type { Level } from '@reverse-hangman/shared/games/levels';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { clockAfterMove } from './clock';

/** How long a game is kept after its last move. */
const keptMs = { playing: 30 * dayMs, over: dayMs };

/** How long the computer takes over a move when others are watching. */
const humanPaceMs = { least: 700, spread: 800 };

const houseLevel: Level = 'medium';

export function resultOf(game: StoredGame): GameResult | null {
  const result = games[game.kind].rules.result(game.state);
  return result && game.forfeited ? { ...result, reason: 'timeout' } : result;
}

export function computerToMove(game: StoredGame): { seat: Seat; level: Level } | undefined {
  return games[game.kind].rules.toMove(game.state).flatMap((seat) => {
    const level = seat < game.seats.length ? game.seats[seat]?.computer : houseLevel;
    return level ? [{ seat, level }] : [];
  })[0];
}

/** Brings all that the engine keeps beside a game's state into line with a new state. */
export function advance(game: StoredGame, now: number, random: Random): StoredGame {
  const { rules } = games[game.kind];
  const isPaced = game.opponent === 'online' && computerToMove(game) !== undefined;
  const pauseMs = games[game.kind].pauseMs?.(game.state) ?? 0;
  return {
    ...game,
    updatedAt: now,
    expiresAt: now + (resultOf(game) ? keptMs.over : keptMs.playing),
    clock: clockAfterMove(game, now),
    computerAt: isPaced
      ? now + pauseMs + humanPaceMs.least + Math.round(random() * humanPaceMs.spread)
      : null,
    suggestions: game.suggestions.map((marks, seat) =>
      marks.filter(({ letter }) => rules.suggestion(game.state, seat, letter) !== null),
    ),
  };
}
