import type { StoredGame } from '../store/store';

/**
 * A game's next revision, which may be changed until it is stored. Its fields are spelled out
 * because a spread of so many takes V8's slow path, and this runs for every move.
 */
export const draftOf = (game: StoredGame): StoredGame => ({
  format: game.format,
  id: game.id,
  kind: game.kind,
  version: game.version,
  revision: game.revision + 1,
  opponent: game.opponent,
  venue: game.venue,
  daily: game.daily,
  settings: game.settings,
  seats: game.seats,
  startedAt: game.startedAt,
  updatedAt: game.updatedAt,
  expiresAt: game.expiresAt,
  clock: game.clock,
  missed: game.missed,
  forfeited: game.forfeited,
  unmoved: game.unmoved,
  resigner: game.resigner,
  computerAt: game.computerAt,
  suggestions: game.suggestions,
  opening: game.opening,
  state: game.state,
});
