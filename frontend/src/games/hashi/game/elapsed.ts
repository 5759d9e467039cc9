const longestLikelyMs = 24 * 60 * 60 * 1000;

/** By the server's clock. Failing that by the device's, as long as the result can be believed. */
export function elapsedSince(
  beganAt: string,
  clocks: { server: number | undefined; device: number | undefined },
): number | null {
  const began = Date.parse(beganAt);
  if (clocks.server !== undefined) return Math.max(0, clocks.server - began);
  const guess = (clocks.device ?? -Infinity) - began;
  return guess >= 0 && guess <= longestLikelyMs ? guess : null;
}
