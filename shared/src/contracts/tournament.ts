import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, jsonObjectSchema, timeSchema } from './basics';
import { titleSchema } from './challenge';
import { playerSchema } from './player';
import { rankedKindSchema } from './ratings';

const visibilitySchema = z.enum(['public', 'private']);

export const newTournamentSchema = z.strictObject({
  kind: rankedKindSchema,
  title: titleSchema.default(null),
  settings: jsonObjectSchema
    .default({})
    .describe('Those of its games. It takes no `boardId`, and a public one no own word list.'),
  minutes: z.int().min(1).max(limits.tournamentMinutes),
  startsAt: z.iso
    .datetime({ offset: true })
    .nullish()
    .describe(`At once, unless given. At most ${limits.tournamentDaysAhead} days ahead.`),
  waitMinutes: z
    .int()
    .min(0)
    .max(limits.tournamentDaysAhead * 24 * 60)
    .nullish()
    .describe('In place of `startsAt`: how long from now.'),
  visibility: visibilitySchema
    .default('private')
    .describe('A public one is listed, and is for accounts. Guests may play a private one.'),
  bots: z.boolean().default(false).describe('Whether bots may join.'),
});
export type NewTournament = z.infer<typeof newTournamentSchema>;

export const standingSchema = z
  .object({
    player: playerSchema,
    place: z.int(),
    points: z.int(),
    opponentPoints: z
      .number()
      .describe('The mean points of those whom they played. It orders equal points.'),
    gameCount: z.int().describe('Those that have counted.'),
    games: z
      .array(
        z.object({ gameId: idSchema, outcome: z.enum(['win', 'draw', 'loss']), points: z.int() }),
      )
      .describe('The latest 100 of them, and in `top` the latest 10. The oldest comes first.'),
    streak: z.boolean().describe('Whether the next game counts double.'),
    paused: z.boolean().describe('Also true for somebody who is away.'),
    gameId: idSchema.nullable().describe('The game that they are playing now.'),
  })
  .meta({ id: 'TournamentStanding' });
export type Standing = z.infer<typeof standingSchema>;

export const tournamentOutlineSchema = z
  .object({
    code: z.string(),
    link: z.string().nullable().describe('The address to share, if the host has set PUBLIC_URL.'),
    kind: rankedKindSchema,
    title: z.string().nullable(),
    settings: jsonObjectSchema,
    minutes: z.int(),
    visibility: visibilitySchema,
    bots: z.boolean(),
    host: playerSchema,
    status: z.enum(['waiting', 'playing', 'over']),
    startsAt: timeSchema,
    endsAt: timeSchema.describe('An outage of the server can put it off.'),
    playerCount: z.int(),
  })
  .meta({ id: 'TournamentOutline' });
export type TournamentOutline = z.infer<typeof tournamentOutlineSchema>;

export const tournamentSchema = tournamentOutlineSchema
  .extend({
    top: z.array(standingSchema).describe('The first 20 of the table.'),
    you: standingSchema.nullable().describe('Your own row, once you have joined.'),
  })
  .meta({ id: 'Tournament' });
export type Tournament = z.infer<typeof tournamentSchema>;

/** As an account's export holds it. */
export const ownTournamentSchema = tournamentOutlineSchema.extend({
  you: standingSchema.nullable(),
});
export type OwnTournament = z.infer<typeof ownTournamentSchema>;
