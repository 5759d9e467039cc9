import * as z from 'zod';
import { limits } from '../limits';
import { idSchema } from './basics';

export const nameSchema = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, 'must not be empty')
  .max(limits.nameLength, `must be at most ${limits.nameLength} characters long`)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, 'must not hold control characters')
  .regex(/[\p{L}\p{N}\p{S}\p{P}]/u, 'must hold a visible character');

export const playerSchema = z.object({
  id: idSchema,
  name: z.string(),
  /** False for an account, whose name nobody else can have. */
  guest: z.boolean(),
});
export type Player = z.infer<typeof playerSchema>;

export const newGuestSchema = z.object({ name: nameSchema.optional() });
export type NewGuest = z.input<typeof newGuestSchema>;

export const guestRenameSchema = z.object({ name: nameSchema });

export const sessionSchema = z.object({ token: z.string(), player: playerSchema });
export type Session = z.infer<typeof sessionSchema>;
