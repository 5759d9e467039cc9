import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { MoveEnvelope, NewGame, Team } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';

/** Who sits where in a game that one player starts. */
export function seatingFor(player: Player, request: NewGame): Result<Team[]> {
  const { kind, opponent, level, seat: own = 0 } = request;
  const { seats, offersSecondSeat } = games[kind];
  if (own > 0 && opponent !== 'computer')
    return refuse('invalid-request', 'seat: can be chosen only against the computer.');
  if (own > 0 && !offersSecondSeat)
    return refuse('invalid-request', `seat: in ${kind} the computer has seat 1.`);
  if (opponent === 'none' && seats.least > 1) {
    return refuse('invalid-request', `opponent: ${kind} needs "computer" or "local".`);
  }
  return ok(
    Array.from({ length: opponent === 'none' ? 1 : 2 }, (_team, seat) =>
      opponent === 'computer' && seat !== own
        ? { players: [], computer: level }
        : { players: [player], computer: null },
    ),
  );
}

export function seatsOf({ seats }: StoredGame, player: Player | null): Seat[] {
  const held: Seat[] = [];
  seats.forEach(({ players }, seat) => {
    if (players.some(({ id }) => id === player?.id)) held.push(seat);
  });
  return held;
}

export const seatsOut = ({ kind, state }: StoredGame): readonly Seat[] =>
  games[kind].rules.seatsOut?.(state) ?? [];

export const hasPeopleIn = (game: StoredGame): boolean =>
  game.seats.some(({ computer }, seat) => computer === null && !seatsOut(game).includes(seat));

/** Until it closes, a daily challenge would spoil the word for anybody but its player. */
export function requireWatchable(game: StoredGame, caller: Player | null, now: number): void {
  if (game.daily === null || now >= closeOf(game.daily) || seatsOf(game, caller).length > 0) return;
  throw new ProblemError(
    'forbidden',
    "This is somebody else's daily challenge. It opens at 01:00 UTC, an hour after its day ends.",
  );
}

const noSeat = (): Result<never> => refuse('forbidden', 'You have no seat in this game.');

export function firstSeatOf(game: StoredGame, player: Player): Result<Seat> {
  const [seat] = seatsOf(game, player);
  return seat === undefined ? noSeat() : ok(seat);
}

/** The seat for which a player makes a move, if they may make one now. */
export function seatFor(game: StoredGame, player: Player, move: MoveEnvelope): Result<Seat> {
  const held = seatsOf(game, player);
  if (held.length === 0) return noSeat();
  if (move.seat !== undefined && !held.includes(move.seat)) {
    return refuse('forbidden', `Seat ${move.seat} is not yours.`);
  }

  const toMove = games[game.kind].rules.toMove(game.state);
  if (toMove.length === 0) return refuse('wrong-phase', 'The game is over.');
  if (held.every((seat) => seatsOut(game).includes(seat)))
    return refuse('wrong-phase', 'Your part in this game is over. The others play on.');

  const meant = move.seat === undefined ? held : [move.seat];
  const onTurn = meant.filter((seat) => toMove.includes(seat));
  const [seat, another] = move.type === 'resign' && onTurn.length === 0 ? meant : onTurn;
  if (seat === undefined)
    return refuse('not-your-turn', `It is the turn of seat ${toMove.join(' and ')}.`);
  if (another !== undefined) {
    return refuse('invalid-request', 'seat: more than one of your seats can move, so say which.');
  }
  return ok(seat);
}
