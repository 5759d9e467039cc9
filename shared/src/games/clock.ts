export const moveSecondsRange = { min: 1, max: 600, default: 30 } as const;

export const isoTime = (time: number): string => new Date(time).toISOString();
