export const moveSecondsRange = { min: 1, max: 600, default: 30 } as const;
