import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { games } from '../games/registry';
import { type StoredBoard, type StoredGame } from '../store/store';
import { seatsOf } from './seats';
import { publicSettings } from './settings';
import { resultOf, turnNameOf } from './status';

const shownOf = ({
  makerId,
  wordmasterId,
  entrantId,
  fromList,
  ...shown
}: StoredBoard): Game['challenge'] => shown;

/** A game as the caller may see it. Who holds several seats shares a screen, and sees no secret. */
export function present(game: StoredGame, caller: Player | null): Game {
  const { id, kind, version, opponent, ranked, settings, seats, state, clock } = game;
  const { rules, dealing } = games[kind];
  const yourSeats = seatsOf(game, caller);
  const [seat, another] = yourSeats;
  const viewer = seat !== undefined && another === undefined ? seat : 'spectator';
  const result = resultOf(game);
  const view = rules.view(state, viewer);
  const codeOf = (type: string): string | null =>
    game.origin?.type === type && (game.listed || seat !== undefined) ? game.origin.id : null;
  return {
    id,
    kind,
    version,
    status: result ? 'over' : 'playing',
    opponent,
    ranked,
    days: game.days ?? null,
    daily: game.daily,
    challenge: game.challenge ? shownOf(game.challenge) : null,
    roomCode: codeOf('room'),
    invitationId: codeOf('invitation'),
    tournamentCode: codeOf('tournament'),
    settings: seat === undefined ? publicSettings(settings) : settings,
    seats,
    yourSeats,
    toMove: [...rules.toMove(state)],
    turn: turnNameOf(game),
    deadline: clock && new Date(clock.deadline).toISOString(),
    missed: game.missed,
    startedAt: new Date(game.startedAt).toISOString(),
    view: game.challenge?.sealed ? (dealing?.conceal?.(view) ?? view) : view,
    suggestions: viewer === 'spectator' ? [] : (game.suggestions[viewer] ?? []),
    result,
  };
}
