import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, jsonObjectSchema, seatSchema } from './basics';
import { gameKindSchema, levelSchema } from './game';
import { eveningScoreSchema, partyTermsSchema } from './party';
import { playerSchema } from './player';

const visibilitySchema = z.enum(['public', 'private']);
const passwordSchema = z.string().min(1).max(limits.passwordLength);

const computersSchema = z
  .array(levelSchema.nullable())
  .describe('By seat: the level of the computer that fills it, or null.');

const absenceSchema = z.enum(['away', 'busy']);
export type Absence = z.infer<typeof absenceSchema>;

export const roomSchema = z
  .object({
    code: z.string(),
    version: z.int().describe('Rises with every change.'),
    link: z.string().nullable().describe('The address to share, if the host has set PUBLIC_URL.'),
    kind: gameKindSchema,
    settings: jsonObjectSchema,
    visibility: visibilitySchema,
    hasPassword: z.boolean(),
    hostId: idSchema,
    players: z
      .array(
        playerSchema.extend({
          seat: seatSchema.nullable(),
          connected: z.boolean().describe('Whether a socket of theirs watches the room.'),
          waiting: z
            .boolean()
            .describe('Whether they watch only until a game has a seat for them.'),
          leftOut: absenceSchema
            .nullable()
            .describe(
              'Why the game in play began without them, or else why the next ' +
                'would: their last socket on the room has closed (`away`), or they ' +
                'are in another online game (`busy`).',
            ),
        }),
      )
      .describe('The longest present first. Who has no seat watches.'),
    computers: computersSchema,
    teamSize: z.int().describe('How many players a seat takes.'),
    minSeats: z.int().describe('How many seats must be taken to begin. Empty ones are left out.'),
    ready: z.boolean().describe('Whether a game would have enough players if it began now.'),
    status: z.enum(['lobby', 'playing']),
    gameId: idSchema
      .nullable()
      .describe(
        "The game in play, or else the last one. With a password, for the room's players alone.",
      ),
    party: partyTermsSchema
      .nullable()
      .describe('In a party, seat 0 plays, and who has no seat presents or watches.'),
    challengeCode: z
      .string()
      .nullable()
      .describe(
        "The party in play, or else the last one. With a password, for the room's players alone.",
      ),
    evening: z
      .array(eveningScoreSchema)
      .describe('Of those who have played here and are still in the room, the best first.'),
    rematch: z.array(seatSchema).describe('The seats that have asked for a rematch.'),
    youWereRemoved: z
      .boolean()
      .describe('Whether the host has removed the caller, who then cannot join again.'),
  })
  .meta({ id: 'Room' });
export type Room = z.infer<typeof roomSchema>;

export const newRoomSchema = z.strictObject({
  kind: gameKindSchema,
  settings: jsonObjectSchema.default({}),
  visibility: visibilitySchema.default('private'),
  password: passwordSchema.optional(),
  party: partyTermsSchema.optional().describe('Makes it a party, of up to 200 players.'),
});
export type NewRoom = z.infer<typeof newRoomSchema>;
export type NewRoomInput = z.input<typeof newRoomSchema>;

/** What is left out stays as it is. */
export const roomEditSchema = z.strictObject({
  kind: gameKindSchema
    .optional()
    .describe(
      'Another game begins with its default settings and no computers. ' +
        'The seats stay if all fit it. Otherwise they are dealt anew, and who ' +
        'finds none waits. Who waits gets a free seat.',
    ),
  settings: jsonObjectSchema.optional(),
  visibility: visibilitySchema.optional(),
  password: passwordSchema.nullable().optional().describe('Null removes it.'),
  computers: computersSchema
    .optional()
    .describe(
      'By seat: the level of the computer that fills it, or null. Nulls at the end may be left out, after the second seat.',
    ),
  party: partyTermsSchema
    .nullable()
    .optional()
    .describe(
      'Takes the place of the whole terms. Null makes it an ordinary room, if the people fit.',
    ),
  hostId: idSchema.optional().describe("Hands the host's role to this player."),
});
export type RoomEdit = z.infer<typeof roomEditSchema>;

export const joinSchema = z.object({ password: z.string().max(limits.passwordLength).optional() });

export const beginSchema = z.object({
  after: idSchema
    .nullable()
    .optional()
    .describe(
      "For a safe retry: the room's `gameId`, or a party's `challengeCode`, as you last " +
        'saw it. If another game has begun since, nothing is done.',
    ),
});

export const seatChoiceSchema = z.object({
  seat: seatSchema.nullable().describe('Null watches, and waits for no seat.'),
});
