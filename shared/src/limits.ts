/** The most that each input may be. */
export const limits = {
  bodyBytes: 16 * 1024,
  wordLength: 64,
  nameLength: 24,
  passwordLength: 128,
  playersInRoom: 32,
  socketMessageBytes: 4096,
  watchesPerSocket: 16,
  idLength: 64,
  idempotencyKeyLength: 128,
  pageSize: 100,
  movesPerGame: 1000,
} as const;
