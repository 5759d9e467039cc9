/** Whole seconds as a stopwatch shows them: 75 is 1:15. */
export const asMinutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
