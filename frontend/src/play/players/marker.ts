import type { Seat } from '@reverse-hangman/shared/contracts/basics';

const markers = 4;

/** For `data-seat`. A race has more seats than there are markers, so the colours come round again. */
export const markerOf = (seat: Seat = 0): Seat => seat % markers;
