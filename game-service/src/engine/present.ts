import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { seatsOf } from './seats';

/** A game as the caller may see it. Who holds several seats shares a screen, and sees no secret. */
export function present(game: StoredGame, caller: Player | null): Game {
  const { id, kind, version, opponent, settings, seats, state } = game;
  const { rules } = games[kind];
  const yourSeats = seatsOf(game, caller);
  const [seat, another] = yourSeats;
  const result = rules.result(state);
  return {
    id,
    kind,
    version,
    status: result ? 'over' : 'playing',
    opponent,
    settings,
    seats,
    yourSeats,
    toMove: [...rules.toMove(state)],
    deadline: null,
    startedAt: new Date(game.startedAt).toISOString(),
    view: rules.view(state, seat !== undefined && another === undefined ? seat : 'spectator'),
    result,
  };
}
