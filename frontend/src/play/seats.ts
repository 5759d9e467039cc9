import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Game, GameResult, Team } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import * as seating from '@reverse-hangman/shared/seats';
import { seatsOut, seatToPlay, type Seating, type Subject } from '@reverse-hangman/shared/seats';
import type { Racer } from '@reverse-hangman/shared/games/hashi/contract';
import type { TFunction } from 'i18next';
import { isolate } from '../platform/i18n/format';
import type { Cue } from '../platform/sound';

export { isSharedDevice, needsYou, seatToPlay, type Seating } from '@reverse-hangman/shared/seats';

export const otherSeat = (seat: Seat): Seat => 1 - seat;

export const seatsHeldBy = (teams: Team[], playerId: string | undefined): Seat[] =>
  teams.flatMap(({ players }, seat) => (players.some(({ id }) => id === playerId) ? [seat] : []));

/** Changes whenever the same move, made on this device, would be another. */
export const momentOf = (game: Pick<Game, 'turn' | 'toMove' | 'yourSeats'>): string =>
  [game.turn, seatToPlay(game)].join();

/** The last one left has won, unless a race has its winner and is now about places. */
export function goesOnWithoutOne(game: Pick<Game, 'seats' | 'view'>): boolean {
  const { racers } = game.view as { racers?: Racer[] };
  const isWon = racers?.some(({ status }) => status === 'solved');
  return game.seats.length - seatsOut(game).length > (isWon ? 1 : 2);
}

/** The reader and their teammates. A spectator has none. */
export const yourTeam = ({ seats, yourSeats: [seat] }: Seating): Player[] =>
  seat === undefined ? [] : (seats[seat]?.players ?? []);

/** In a game between two players, the other. A spectator has none. */
export const opponentIn = ({ seats, yourSeats: [seat] }: Seating): Player | undefined =>
  seat === undefined ? undefined : seats[otherSeat(seat)]?.players[0];

/** Whether the reader plays in this game, and has days for a turn. */
export const isSlowPlayer = ({ days, yourSeats }: Game): boolean =>
  Boolean(days) && yourSeats.length > 0;

/** Whether it is the one online game that each of its players may be in. */
export const isLiveOnline = ({ opponent, days }: Game): boolean =>
  opponent === 'online' && days === null;

export const seatName = (t: TFunction, game: Seating, seat: Seat): string =>
  seating.seatName({ t, quote: isolate }, game, seat);

export const about = (t: TFunction, game: Seating, seat: Seat): Subject =>
  seating.about({ t, quote: isolate }, game, seat);

export const resultText = (t: TFunction, game: Seating, result: GameResult): string =>
  seating.resultText({ t, quote: isolate }, game, result);

/** A spectator cheers any winner, and so does a device that both sides share. */
export function resultCue({ seats, yourSeats }: Seating, { winners }: GameResult): Cue {
  if (winners.length === 0) return seats.length > 1 ? 'move' : 'lose';
  const isCheered = yourSeats.length === 0 || winners.some((seat) => yourSeats.includes(seat));
  return isCheered ? 'win' : 'lose';
}

const markers = 8;

/** For `data-seat`. A race has more seats than there are markers, so the colours come round again. */
export const markerOf = (seat: Seat = 0): Seat => seat % markers;
