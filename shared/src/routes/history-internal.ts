// What history-service answers under `/internal`. An answer is never parsed, so a type is enough.
import * as z from 'zod';
import { revocationsQuerySchema, type Revocations } from '../contracts/account';
import { idSchema } from '../contracts/basics';
import {
  dailyDaySchema,
  dailyStandingQuerySchema,
  dailyTriesQuerySchema,
  type DailyStanding,
  type DailyTry,
} from '../contracts/daily';
import type { Score } from '../contracts/friends';
import { gameRecordSchema, type FinishedGame } from '../contracts/history';
import type { Sanctions } from '../contracts/moderation';
import type { RatingChange } from '../contracts/ratings';
import { limits } from '../limits';
import type { ratingsApi } from './ranked';
import type { Contracts } from './route';

const storedSchema = z.object({
  stored: z.int(),
  /** Those of all the games, new or not. */
  ratingChanges: z.custom<RatingChange[]>(),
});

/** The site's id, as its history has it. */
export interface HistoryMark {
  id: string;
  /** Whether a store of live games has taken the id. From then on, one without it is not the site's. */
  paired: boolean;
}
const markSchema = z.custom<HistoryMark>();

/** Of two for one challenge, the later version holds. One that has been deleted is not open. */
const challengeNewsSchema = z.object({
  version: z.int32(),
  open: z.boolean(),
  takenDown: z.boolean().optional(),
});
export type ChallengeNews = z.infer<typeof challengeNewsSchema>;

export const historyInternalApi = {
  'POST /games': {
    // One record or an array of them, which is stored whole or not at all.
    body: z.preprocess((body) => [body].flat(), z.compile(z.array(gameRecordSchema).max(50))),
    // Room for the longest game there has been: a race of 40,000 moves.
    fromNeighbour: { maxBytes: 4 * 1024 * 1024 },
    answers: {
      200: ['History had them all.', storedSchema],
      201: ['How many were new.', storedSchema],
    },
  },
  'PUT /challenges/:code': {
    params: { code: idSchema },
    body: challengeNewsSchema,
    answers: {
      204: ['Its boards will be in the statistics if it is closed, and out of them if not.'],
    },
  },
  'GET /history/:id': {
    query: z.object({ caller: idSchema.optional() }),
    answers: {
      200: [
        "For the coach, which needs no moves, but an upload's id, which the public settings hide.",
        z.custom<Omit<FinishedGame, 'opening' | 'moves'>>(),
      ],
    },
  },
  'POST /players/:id/scores': {
    body: z.object({ against: z.array(idSchema).min(1).max(limits.pageSize) }),
    answers: { 200: ["The player's score against each.", z.custom<Record<string, Score>>()] },
  },
  'GET /site': {
    answers: { 200: ['Whose history this is. Games are delivered only to their own.', markSchema] },
  },
  'PUT /site/paired': { answers: { 200: ['The same, now marked as paired.', markSchema] } },
  'GET /daily': {
    query: dailyStandingQuerySchema,
    answers: { 200: ["How one day's challenge stands.", z.custom<DailyStanding>()] },
  },
  'POST /daily/tries': {
    body: dailyTriesQuerySchema,
    answers: { 200: ['Those that are over, in the order of their ends.', z.custom<DailyTry[]>()] },
  },
  'GET /daily/word': {
    query: dailyDaySchema,
    answers: {
      200: ['The word that was played on that day, if any.', z.custom<{ word: string | null }>()],
    },
  },
  'GET /sanctions': {
    answers: { 200: ['All bans, and all rulings on words.', z.custom<Sanctions>()] },
  },
  'GET /revocations': {
    query: revocationsQuerySchema,
    answers: { 200: ['The tokens that have ended.', z.custom<Revocations>()] },
  },
} satisfies Contracts;

export type HistoryInternalApi = typeof historyInternalApi & typeof ratingsApi;
