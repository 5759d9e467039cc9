const epoch = Date.UTC(2026, 0);

/**
 * Follows the clock, in seconds that fit the column until 2094. A restore takes an account back to
 * an old generation, and the next one must still pass all those that the restore has undone.
 */
export const generationAfter = (generation: number): number =>
  Math.max(generation + 1, Math.floor((Date.now() - epoch) / 1000));
