import * as z from 'zod';
import { ownActSchema } from './admin';
import { dateSchema, idSchema, jsonObjectSchema, seatSchema, timeSchema } from './basics';
import { boardOfChallengeSchema } from './board-of-challenge';
import { challengeSchema } from './challenge';
import {
  daysSchema,
  gameKindSchema,
  gameResultSchema,
  levelSchema,
  opponentSchema,
  teamSchema,
} from './game';
import { blockSchema, friendshipSchema } from './friends';
import { invitationSchema } from './invitation';
import { difficultySchema, hashiContract } from '../games/hashi/contract';
import { listEntrySchema } from './list-entries';
import { noticeSchema } from './notice';
import { pageQuerySchema } from './page';
import { personalTokenSchema } from './personal-token';
import { preferencesSchema } from './preferences';
import { coachedGameSchema } from './progress';
import { subscriptionSchema } from './push';
import { ownPuzzlesSchema } from './puzzle';
import { profileSchema, ratingChangeSchema } from './ratings';
import { ownReportSchema } from './report';
import { ownTournamentSchema } from './tournament';
import { dictionarySchema } from './words';
import { waysInSchema } from './ways-in';

const { view: hashiView } = hashiContract;

export const boardOutlineSchema = z.object({
  width: hashiView.shape.width,
  height: hashiView.shape.height,
  difficulty: hashiView.shape.difficulty,
  imported: hashiView.shape.imported.optional(),
  hints: hashiView.shape.hints,
  racers: z
    .array(hashiView.shape.racers.element.pick({ status: true, timeMs: true, place: true }))
    .describe('By seat.'),
});
export type BoardOutline = z.infer<typeof boardOutlineSchema>;

export const gameSummarySchema = z
  .object({
    id: idSchema,
    kind: gameKindSchema,
    opponent: opponentSchema,
    ranked: z.boolean(),
    days: daysSchema.optional().describe('In a slow game, the days that a player had for a turn.'),
    daily: dateSchema.nullable().describe('For a daily challenge, its date.'),
    challenge: boardOfChallengeSchema
      .pick({ code: true, number: true, wordCount: true })
      .optional()
      .describe('For a board of a challenge, which only its player and its maker can read.'),
    settings: jsonObjectSchema,
    seats: z.array(teamSchema),
    startedAt: timeSchema,
    finishedAt: timeSchema,
    result: gameResultSchema,
    score: z.array(z.int()).nullable().describe('By seat, in a game that keeps a score.'),
    board: boardOutlineSchema
      .optional()
      .describe('In Hashi: the board, and how each seat did on it.'),
  })
  .meta({ id: 'GameSummary' });
export type GameSummary = z.infer<typeof gameSummarySchema>;

export const recordedMoveSchema = z
  .object({
    seat: seatSchema,
    playerId: idSchema
      .nullable()
      .describe('Null for the computer, and for the clock, whose move is `{type: "timeout"}`.'),
    at: timeSchema,
    move: jsonObjectSchema,
    changes: jsonObjectSchema.describe(
      "The fields of the spectator's view that this move changed, with their new values.",
    ),
  })
  .meta({ id: 'RecordedMove' });
export type RecordedMove = z.infer<typeof recordedMoveSchema>;

const replaySchema = z.object({
  opening: jsonObjectSchema,
  moves: z.array(recordedMoveSchema),
});

export const finishedGameSchema = gameSummarySchema
  .extend({
    ...replaySchema.shape,
    view: jsonObjectSchema,
    ratingChanges: z.array(ratingChangeSchema),
  })
  .meta({ id: 'FinishedGame' });
export type FinishedGame = z.infer<typeof finishedGameSchema>;

export const myDataSchema = z
  .object({
    account: profileSchema,
    waysIn: waysInSchema,
    settings: preferencesSchema,
    tokens: z.array(personalTokenSchema).describe('The personal tokens, without their secrets.'),
    adminActs: z.array(ownActSchema).describe('What admins have done to it, or to its things.'),
    reports: z.array(ownReportSchema).describe('Those that it has made.'),
    soloRatingChanges: z.array(ratingChangeSchema),
    lists: z
      .array(dictionarySchema.extend({ entries: z.array(listEntrySchema) }))
      .optional()
      .describe('The uploaded word lists.'),
    challenges: z
      .array(challengeSchema)
      .optional()
      .describe(
        'Those that it made, with their words, and those that it played, with its results.',
      ),
    invitations: z.array(invitationSchema).optional(),
    friends: z.array(friendshipSchema).optional(),
    blocks: z.array(blockSchema).optional(),
    coachedGames: z.array(coachedGameSchema).optional(),
    tournaments: z.array(ownTournamentSchema).optional(),
    puzzles: z.array(ownPuzzlesSchema).max(1).optional(),
    notices: z.array(noticeSchema).optional(),
    pushSubscriptions: z.array(subscriptionSchema).optional(),
    games: z.array(finishedGameSchema),
  })
  .meta({ id: 'MyData' });

/** What the statistics count of one round. A player's id is null where the computer acted. */
const roundFactsSchema = z.object({
  word: z.string(),
  /** Whether the word may appear in public lists. */
  listable: z.boolean(),
  wordmasterId: idSchema.nullable(),
  /** Who made the first guess. */
  guesserId: idSchema.nullable(),
  guesses: z.array(
    z.object({ letter: z.string(), hit: z.boolean(), playerId: idSchema.nullable() }),
  ),
  outcome: z.string(),
  points: z.int(),
  /** In Reverse Hangman: whether a tiebreak settled it. Games of format 1 do not say. */
  tiebreak: z.boolean().optional(),
});
export type RoundFacts = z.infer<typeof roundFactsSchema>;

/** A board that a person has solved, which was new to them, without a hint. */
const solveFactsSchema = z.object({
  playerId: idSchema,
  width: z.int(),
  height: z.int(),
  difficulty: difficultySchema,
  timeMs: z.int(),
});
export type SolveFacts = z.infer<typeof solveFactsSchema>;

/** A finished game, as game-service hands it to history-service. */
export const gameRecordSchema = z.object({
  summary: gameSummarySchema,
  /** Whether anyone may find it in lists, or its players alone. */
  listed: z.boolean(),
  dictionary: idSchema.nullable(),
  /** A Replay, packed as it is stored, since it is most of a record and nothing counts it. */
  replay: z.base64(),
  rounds: z.array(roundFactsSchema),
  solves: z.array(solveFactsSchema).optional(),
  /** Somebody solved the board faster than any person can, so the game is not rated. */
  tooFast: z.literal(true).optional(),
  /** For a board: who made its challenge, and who gave its word unless that was drawn. */
  challenge: z.object({ makerId: idSchema, wordmasterId: idSchema.optional() }).optional(),
});
export type GameRecord = z.infer<typeof gameRecordSchema>;

/** A bare date stands for its whole day in UTC: `timeOfDay` says which end of it. */
const boundSchema = (timeOfDay: string): z.ZodType<Date, string> =>
  z
    .union([z.iso.date(), z.iso.datetime({ offset: true })], {
      error: 'must be a date (2026-12-24) or a time (2026-12-24T18:00:00Z)',
    })
    .transform((bound) => new Date(bound.includes('T') ? bound : `${bound}T${timeOfDay}Z`));

export const historyQuerySchema = pageQuerySchema.extend({
  player: idSchema.optional(),
  kind: gameKindSchema.optional(),
  opponent: idSchema
    .optional()
    .describe(
      "A game's `opponent`: `computer`, `local`, `none` or `online`. With `player` it may " +
        "also be another player's id, for the games in which the two were on different sides.",
    ),
  level: levelSchema.optional().describe('Games against the computer at this level.'),
  ranked: z
    .stringbool({ truthy: ['true'], falsy: ['false'] })
    .optional()
    .meta({ type: 'boolean', description: 'Ranked games alone, or the others alone.' }),
  from: boundSchema('00:00:00.000').optional(),
  to: boundSchema('23:59:59.999').optional(),
});
