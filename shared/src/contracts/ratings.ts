import * as z from 'zod';
import { rankedKinds, type RankedKind } from '../games/ranked';

export const rankedKindSchema = z.enum(rankedKinds);

export interface Rating {
  rating: number;
  deviation: number;
  games: number;
  /** While the deviation is over 110. */
  provisional: boolean;
}

export interface Profile {
  id: string;
  name: string;
  joinedAt: string;
  ratings: Record<RankedKind, Rating>;
}

export interface LeaderboardEntry extends Rating {
  rank: number;
  id: string;
  name: string;
}

/** What one ranked game did to one player's rating. */
export interface RatingChange {
  gameId: string;
  playerId: string;
  at: string;
  before: number;
  rating: number;
  deviation: number;
}
