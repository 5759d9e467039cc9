import type { HistoryQuery } from '@reverse-hangman/shared/contracts/history';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Prisma } from '../database/database';

export const playedBy = (playerId: string): Prisma.GameWhereInput => ({
  participants: { some: { playerId } },
});

/** A game that is not listed can be found by its players alone. */
export const findableBy = (caller: Player | null): Prisma.GameWhereInput => ({
  OR: [{ listed: true }, ...(caller ? [playedBy(caller.id)] : [])],
});

export const ofKindAndTime = ({ kind, from, to }: HistoryQuery): Prisma.GameWhereInput => ({
  kind,
  finishedAt: { gte: from, lte: to },
});
