/** Rounded up, so that 0 means that the time is over. */
export const secondsLeft = (deadline: string, serverTime: number): number =>
  Math.max(0, Math.ceil((Date.parse(deadline) - serverTime) / 1000));

/** The last ten seconds, or on a fast clock the last third of a move. */
export const isLow = (seconds: number, moveSeconds: number): boolean =>
  seconds <= Math.min(10, Math.ceil(moveSeconds / 3));
