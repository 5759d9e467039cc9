import * as z from 'zod';
import { idSchema, jsonObjectSchema, timeSchema, typedTextSchema } from './basics';
import { daysSchema, gameKindSchema } from './game';
import { pageQuerySchema } from './page';
import { playerSchema } from './player';

const visibilitySchema = z.enum(['public', 'private']);

export const newInvitationSchema = z.strictObject({
  kind: gameKindSchema,
  settings: jsonObjectSchema.default({}),
  days: daysSchema
    .nullish()
    .describe('The days for a turn, which make the game slow. Without them it is played live.'),
  to: idSchema.nullish().describe('Whom it is for. Without it, anybody who has its id may accept.'),
  rated: z
    .boolean()
    .default(false)
    .describe(
      'Its game is then `ranked`. It needs two accounts and a bundled ' +
        'dictionary, and takes no settings but `dictionary`, `rounds`, ' +
        '`tiebreaker` and `drawing`. Ghost always has six rounds.',
    ),
  visibility: visibilitySchema
    .default('private')
    .describe('Anybody may watch the game of a public one. Without `to`, it is also listed.'),
  word: typedTextSchema
    .nullish()
    .describe('Your first word, in Reverse Hangman or Hangman. It is played when the game begins.'),
});
export type NewInvitation = z.infer<typeof newInvitationSchema>;

export const invitationSchema = z
  .object({
    id: idSchema,
    status: z.enum(['open', 'accepted', 'declined', 'withdrawn']),
    kind: gameKindSchema,
    settings: jsonObjectSchema,
    days: daysSchema.nullable(),
    rated: z.boolean(),
    visibility: visibilitySchema,
    from: playerSchema,
    to: playerSchema.nullable().describe('Whom it is for, or who has accepted it.'),
    hasWord: z.boolean().describe("Whether the inviter's first word waits to be played."),
    gameId: idSchema.nullable().describe('Once it is accepted, for its two players.'),
    link: z.string().nullable().describe('The address to share, if the host has set PUBLIC_URL.'),
    createdAt: timeSchema,
    expiresAt: timeSchema,
  })
  .meta({ id: 'Invitation' });
export type Invitation = z.infer<typeof invitationSchema>;

export const invitationsQuerySchema = pageQuerySchema.extend({
  open: z
    .stringbool()
    .default(false)
    .meta({ type: 'boolean', description: 'The public ones, in place of your own.' }),
});
