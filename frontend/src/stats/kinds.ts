import { wordGames } from '@reverse-hangman/shared/games/word-games';

/** The games in which a player has a record, and whose rounds are counted. */
export const recordKinds = [...wordGames, 'hashi'] as const;
export type RecordKind = (typeof recordKinds)[number];
