import * as z from 'zod';
import { ladders, rankedKinds, ratingKinds } from '../games/ranked';
import { idSchema, timeSchema } from './basics';
import { pageQuerySchema } from './page';
import { playerSchema } from './player';

export const rankedKindSchema = z.enum(rankedKinds);

export const ladderSchema = z
  .enum(ladders)
  .describe('A kind of game, played live, or `slow` for the slow games of every kind.');

export const leaderboardQuerySchema = pageQuerySchema.extend({
  bots: z
    .stringbool({ truthy: ['true'], falsy: ['false'] })
    .optional()
    .meta({ type: 'boolean', description: "Whether to list the bots in the people's place." }),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuerySchema>;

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
    ratings: z
      .record(z.enum(ratingKinds), ratingSchema)
      .describe('By the kind of game, `slow` and `solo`.'),
  })
  .meta({ id: 'Profile' });
export type Profile = z.infer<typeof profileSchema>;

export const leaderboardEntrySchema = z
  .object({
    rank: z.int().describe('Shared by ratings that round to the same whole number.'),
    id: idSchema,
    name: z.string(),
    bot: playerSchema.shape.bot,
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
  .meta({ id: 'RatingChange', description: "What one game did to one player's rating." });
export type RatingChange = z.infer<typeof ratingChangeSchema>;
