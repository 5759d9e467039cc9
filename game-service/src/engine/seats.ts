import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { MoveEnvelope, NewGame, Team } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { closeOf } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { games } from '../games/registry';
import { roomCodeOf, type GameStore, type StoredGame } from '../store/store';
import { requireTurn } from './status';

/** Who sits where in a game that one player starts. */
export function seatingFor(player: Player, request: NewGame): Result<Team[]> {
  const { kind, opponent, level, seat: own = 0, players = 2 } = request;
  const { seats, offersSecondSeat } = games[kind];
  if (own > 0 && opponent !== 'computer')
    return refuse('invalid-request', 'seat: can be chosen only against the computer.');
  if (own > 0 && !offersSecondSeat)
    return refuse('invalid-request', `seat: in ${kind} the computer has seat 1.`);
  if (opponent === 'none' && seats.least > 1) {
    return refuse('invalid-request', `opponent: ${kind} needs "computer" or "local".`);
  }
  if (players > 2 && opponent !== 'local')
    return refuse('invalid-request', 'players: more than 2 need the opponent "local", or a room.');
  if (players > seats.most)
    return refuse('invalid-request', `players: ${kind} seats at most ${seats.most}.`);
  return ok(
    Array.from({ length: opponent === 'none' ? 1 : players }, (_team, seat) =>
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

/** The ids of those who have left a game that goes on, and so are free to join another. */
export const playersOut = (game: StoredGame): string[] =>
  seatsOut(game).flatMap((seat) => game.seats[seat]?.players.map(({ id }) => id) ?? []);

export const hasPeopleIn = (game: StoredGame): boolean =>
  game.seats.some(({ computer }, seat) => computer === null && !seatsOut(game).includes(seat));

/** A challenge's board would spoil the word for anybody but its player and its maker. */
export function requireWatchable(game: StoredGame, caller: Player | null, now: number): void {
  const { daily, challenge } = game;
  if (seatsOf(game, caller).length > 0) return;
  if (challenge && (challenge.sealed || challenge.makerId !== caller?.id))
    throw new ProblemError('forbidden', "This is somebody else's board of a challenge.");
  if (daily === null || now >= closeOf(daily)) return;
  throw new ProblemError(
    'forbidden',
    "This is somebody else's daily challenge. It opens at 01:00 UTC, an hour after its day ends.",
    { reason: 'daily-withheld' },
  );
}

export function requireSeats(game: StoredGame, player: Player): [Seat, ...Seat[]] {
  const [seat, ...others] = seatsOf(game, player);
  if (seat === undefined) throw new ProblemError('forbidden', 'You have no seat in this game.');
  return [seat, ...others];
}

/** The seat for which a player makes a move. It throws unless they may make one now. */
export function seatFor(game: StoredGame, player: Player, move: MoveEnvelope): Seat {
  const held = requireSeats(game, player);
  requireTurn(game, move.turn);
  if (move.seat !== undefined && !held.includes(move.seat))
    throw new ProblemError('forbidden', `Seat ${move.seat} is not yours.`);

  const toMove = games[game.kind].rules.toMove(game.state);
  if (toMove.length === 0) throw new ProblemError('wrong-phase', 'The game is over.');
  if (held.every((seat) => seatsOut(game).includes(seat)))
    throw new ProblemError('wrong-phase', 'Your part in this game is over. The others play on.');

  const meant = move.seat === undefined ? held : [move.seat];
  const onTurn = meant.filter((seat) => toMove.includes(seat));
  const [seat, another] = move.type === 'resign' && onTurn.length === 0 ? meant : onTurn;
  if (seat === undefined)
    throw new ProblemError('not-your-turn', `It is the turn of seat ${toMove.join(' and ')}.`);
  if (another === undefined) return seat;
  throw new ProblemError(
    'invalid-request',
    'seat: more than one of your seats can move, so say which.',
  );
}

/** Refuses a player who is in an online game, unless that is the one in `roomCode`. */
export async function requireFree(
  store: GameStore,
  player: Player,
  roomCode?: string,
): Promise<void> {
  const game = await store.onlineGameOf(player.id);
  if (!game || roomCodeOf(game) === roomCode) return;
  throw new ProblemError(
    'already-playing',
    `${player.name} is still in an online game, and has to finish it or resign first.`,
  );
}

/** Refuses a player who has as many slow games as one may. */
export async function requireSlowRoom(store: GameStore, player: Player): Promise<void> {
  if ((await store.countSlowGamesOf(player.id)) < limits.slowGames) return;
  throw new ProblemError(
    'already-playing',
    `${player.name} already has ${limits.slowGames} slow games, and has to finish one first.`,
  );
}
