import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game, GameResult, Team } from '@reverse-hangman/shared/contracts/game';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { TFunction } from 'i18next';
import { isolate } from '../platform/i18n/isolate';

export type Seating = Pick<Game, 'opponent' | 'seats' | 'yourSeats'>;

export const otherSeat = (seat: Seat): Seat => 1 - seat;

export const seatsHeldBy = (teams: Team[], playerId: string | undefined): Seat[] =>
  teams.flatMap(({ players }, seat) => (players.some(({ id }) => id === playerId) ? [seat] : []));

/** The seat that this device moves for next, if any. */
export const seatToPlay = (game: Pick<Game, 'toMove' | 'yourSeats'>): Seat | undefined =>
  game.toMove.find((seat) => game.yourSeats.includes(seat));

/** Changes whenever the same move, made on this device, would be another. */
export const momentOf = (game: Pick<Game, 'turn' | 'toMove' | 'yourSeats'>): string =>
  [game.turn, seatToPlay(game)].join();

export const isSharedDevice = ({ yourSeats }: Seating): boolean => yourSeats.length > 1;

/** The seats that are done with a game which can go on without them. */
function seatsOut({ view }: Pick<Game, 'view'>): Seat[] {
  const { out = [], racers } = view as { out?: Seat[]; racers?: Racer[] };
  return racers?.flatMap(({ status }, seat) => (status === 'playing' ? [] : [seat])) ?? out;
}

/** The last one left has won, unless a race has its winner and is now about places. */
export function goesOnWithoutOne(game: Pick<Game, 'seats' | 'view'>): boolean {
  const { racers } = game.view as { racers?: Racer[] };
  const isWon = racers?.some(({ status }) => status === 'solved');
  return game.seats.length - seatsOut(game).length > (isWon ? 1 : 2);
}

/** Whether the game goes on, and the reader still has a part in it. */
export const needsYou = (game: Game): boolean =>
  game.status === 'playing' && game.yourSeats.some((seat) => !seatsOut(game).includes(seat));

/** The reader and their teammates. A spectator has none. */
export const yourTeam = ({ seats, yourSeats: [seat] }: Seating): Player[] =>
  seat === undefined ? [] : (seats[seat]?.players ?? []);

/** Names that are ready to stand in a sentence. */
export const membersOf = ({ players }: Team): string[] => players.map(({ name }) => isolate(name));

const isYou = (game: Seating, seat: Seat): boolean =>
  !isSharedDevice(game) && game.yourSeats.includes(seat);

export function seatName(t: TFunction, game: Seating, seat: Seat): string {
  const team = game.seats[seat];
  if (isYou(game, seat)) return t(yourTeam(game).length > 1 ? 'seats.yourTeam' : 'seats.you');
  if (team?.computer) {
    const isOneOfMany = game.seats.filter(({ computer }) => computer).length > 1;
    return t(isOneOfMany ? 'seats.computers' : 'seats.computer', { number: seat + 1 });
  }
  if (!team || game.opponent === 'local') return t('seats.local', { number: seat + 1 });
  const [only, another] = membersOf(team);
  return only && !another ? only : t('seats.team', { number: seat + 1 });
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

function resultAlone(t: TFunction, game: Seating, { reason }: GameResult): string {
  const outcome = reason === 'solved' || reason === 'hanged' ? reason : 'resigned';
  return t(`play.${outcome}`, about(t, game, 0));
}

export function resultText(t: TFunction, game: Seating, result: GameResult): string {
  const [winner, another] = result.winners;
  if (result.reason === 'called-off') return t('play.calledOff');
  if (game.seats.length === 1) return resultAlone(t, game, result);
  if (winner === undefined) return t('play.draw');
  if (another !== undefined)
    return t('play.sharedWin', { names: result.winners.map((seat) => seatName(t, game, seat)) });
  const wins = t('play.wins', about(t, game, winner));
  // Among three or four, the result does not say who was the last to go.
  if (game.seats.length > 2) return wins;
  const loser = about(t, game, otherSeat(winner));
  if (result.reason === 'resignation') return `${t('play.resigned', loser)} ${wins}`;
  return result.reason === 'timeout' ? `${t('play.timedOut', loser)} ${wins}` : wins;
}
