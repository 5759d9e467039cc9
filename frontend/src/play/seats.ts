import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game, GameResult, Team } from '@reverse-hangman/shared/contracts/game';
import type { TFunction } from 'i18next';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats'>;

export const otherSeat = (seat: Seat): Seat => 1 - seat;

export const seatsHeldBy = (teams: Team[], playerId: string | undefined): Seat[] =>
  teams.flatMap(({ players }, seat) => (players.some(({ id }) => id === playerId) ? [seat] : []));

/** The seat that this device moves for next, if any. */
export const seatToPlay = (game: Pick<Game, 'toMove' | 'yourSeats'>): Seat | undefined =>
  game.toMove.find((seat) => game.yourSeats.includes(seat));

export const isSharedDevice = ({ yourSeats }: Seating): boolean => yourSeats.length > 1;

const isYou = (game: Seating, seat: Seat): boolean =>
  !isSharedDevice(game) && game.yourSeats.includes(seat);

export function seatName(t: TFunction, game: Seating, seat: Seat): string {
  const team = game.seats[seat];
  if (isYou(game, seat)) return t('seats.you');
  if (team?.computer) return t('seats.computer');
  if (!team || game.opponent === 'local') return t('seats.local', { number: seat + 1 });
  return team.players.map(({ name }) => name).join(', ');
}

interface Subject extends Record<string, unknown> {
  name: string;
  context: 'you' | undefined;
}

/** Options for a sentence about a seat, which picks its `_you` form for the reader's own. */
export const about = (t: TFunction, game: Seating, seat: Seat): Subject => ({
  name: seatName(t, game, seat),
  context: isYou(game, seat) ? 'you' : undefined,
});

export function resultText(t: TFunction, game: Seating, result: GameResult): string {
  const [winner] = result.winners;
  if (winner === undefined) return t('play.draw');
  const wins = t('play.wins', about(t, game, winner));
  return result.reason === 'resignation'
    ? `${t('play.resigned', about(t, game, otherSeat(winner)))} ${wins}`
    : wins;
}
