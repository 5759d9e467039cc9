/** Of a room code's characters. It is normalised as a room's is. */
export const tournamentCodeLength = 10;
