import type { Seat } from '@reverse-hangman/shared/contracts/basics';

export const bothSeats: readonly Seat[] = [0, 1];

export const otherSeat = (seat: Seat): Seat => 1 - seat;
