import * as z from 'zod';
import { rankedKinds } from '../games/ranked';
import { idSchema, timeSchema } from './basics';
import { playerSchema } from './player';

export const rankedKindSchema = z.enum(rankedKinds);

const rating = z.number().describe('Glicko-2, not rounded.');
const deviation = z
  .number()
  .describe('How uncertain the rating is. It grows with each day without a game.');

const ratingSchema = z
  .object({
    rating,
    deviation,
    games: z.int(),
    provisional: z.boolean().describe('While the deviation is over 110.'),
  })
  .meta({ id: 'Rating' });
export type Rating = z.infer<typeof ratingSchema>;

export const profileSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    bot: playerSchema.shape.bot,
    joinedAt: timeSchema,
    ratings: z.record(rankedKindSchema, ratingSchema).describe('By the kind of game.'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;

export const leaderboardEntrySchema = z
  .object({
    rank: z.int().describe('Shared by ratings that round to the same whole number.'),
    id: idSchema,
    name: z.string(),
    ...ratingSchema.shape,
  })
  .meta({ id: 'LeaderboardEntry' });
export type LeaderboardEntry = z.infer<typeof leaderboardEntrySchema>;

export const ratingChangeSchema = z
  .object({
    gameId: idSchema,
    playerId: idSchema,
    at: timeSchema,
    before: z.number().describe('The rating before the game.'),
    rating,
    deviation,
  })
  .meta({ id: 'RatingChange', description: "What one ranked game did to one player's rating." });
export type RatingChange = z.infer<typeof ratingChangeSchema>;
