import { kindsWith, type KindWith } from './traits';

export const rankedKinds = kindsWith('ranked');
export type RankedKind = KindWith<'ranked'>;

/** Each has its own ratings. Slow games of every kind share the last. */
export const ladders = [...rankedKinds, 'slow'] as const;
export type Ladder = (typeof ladders)[number];

/** Games against the computer share a further rating. Hints can lift it, so it has no leaderboard. */
export const ratingKinds = [...ladders, 'solo'] as const;
export type RatingKind = (typeof ratingKinds)[number];
