import { kindsWith, type KindWith } from './traits';

export const slowKinds = kindsWith('slow');
export type SlowKind = KindWith<'slow'>;

/** The days that a player of a slow game may have for a turn. */
export const daysRange = { min: 1, max: 14 } as const;
