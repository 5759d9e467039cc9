export const wordSecondsRange = { min: 5, max: 1800, default: 120 } as const;

export const defaultPartyWords = 5;
