import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, jsonObjectSchema, seatSchema } from './basics';
import { gameKindSchema, levelSchema } from './game';
import { playerSchema } from './player';

const visibilitySchema = z.enum(['public', 'private']);
const passwordSchema = z.string().min(1).max(limits.passwordLength);

/** By seat: the level of the computer that fills it, or null. */
const computersSchema = z.array(levelSchema.nullable());

export const roomSchema = z.object({
  code: z.string(),
  /** Rises with every change. */
  version: z.int(),
  /** The address to share, if the host has set PUBLIC_URL. */
  link: z.string().nullable(),
  kind: gameKindSchema,
  settings: jsonObjectSchema,
  visibility: visibilitySchema,
  hasPassword: z.boolean(),
  hostId: idSchema,
  /** The longest present first. Who has no seat watches. */
  players: z.array(playerSchema.extend({ seat: seatSchema.nullable(), connected: z.boolean() })),
  computers: computersSchema,
  /** How many players a seat takes. */
  teamSize: z.int(),
  status: z.enum(['lobby', 'playing']),
  /** The game in play, or else the last one. With a password, for the room's players alone. */
  gameId: idSchema.nullable(),
  /** The seats that have asked for a rematch. */
  rematch: z.array(seatSchema),
  /** Whether the host has removed the caller, who then cannot join again. */
  youWereRemoved: z.boolean(),
});
export type Room = z.infer<typeof roomSchema>;

export const newRoomSchema = z.object({
  kind: gameKindSchema,
  settings: jsonObjectSchema.default({}),
  visibility: visibilitySchema.default('private'),
  password: passwordSchema.optional(),
});
export type NewRoom = z.infer<typeof newRoomSchema>;
export type NewRoomInput = z.input<typeof newRoomSchema>;

/** What is left out stays as it is, within `settings` too. A null password removes it. */
export const roomEditSchema = z.strictObject({
  settings: jsonObjectSchema.optional(),
  visibility: visibilitySchema.optional(),
  password: passwordSchema.nullable().optional(),
  computers: computersSchema.optional(),
});
export type RoomEdit = z.infer<typeof roomEditSchema>;

export const joinSchema = z.object({ password: z.string().max(limits.passwordLength).optional() });

export const seatChoiceSchema = z.object({ seat: seatSchema.nullable() });
