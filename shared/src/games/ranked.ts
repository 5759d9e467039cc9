import { kindsWith, type KindWith } from './traits';

export const rankedKinds = kindsWith('ranked');
export type RankedKind = KindWith<'ranked'>;

/** Each has its own ratings. Slow games of every kind share the last. */
export const ladders = [...rankedKinds, 'slow'] as const;
export type Ladder = (typeof ladders)[number];
