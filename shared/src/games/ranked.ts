import { gameTraits, kindsWith, type KindWith } from './traits';

export const rankedKinds = kindsWith('ranked');
export type RankedKind = KindWith<'ranked'>;

export const rankedSettings = Object.fromEntries(
  rankedKinds.map((kind) => [kind, gameTraits[kind].ranked]),
) as Record<RankedKind, Record<string, unknown>>;
