import { kindsWithout } from '@reverse-hangman/shared/games/traits';

/** The games in which a player has a record. */
export const recordKinds = kindsWithout('tiebreakOnly');
export type RecordKind = (typeof recordKinds)[number];
