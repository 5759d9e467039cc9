import { kindsWith, type KindWith } from './traits';

export const rankedKinds = kindsWith('ranked');
export type RankedKind = KindWith<'ranked'>;
