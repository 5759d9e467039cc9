export const rankedKinds = ['reverse-hangman'] as const;
export type RankedKind = (typeof rankedKinds)[number];
