/** Of a room code's characters, which gives 10^15 codes. It is normalised as a room's is. */
export const challengeCodeLength = 12;
