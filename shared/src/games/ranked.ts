export const rankedKinds = ['reverse-hangman', 'ghost'] as const;
export type RankedKind = (typeof rankedKinds)[number];
