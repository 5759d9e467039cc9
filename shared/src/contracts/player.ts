import * as z from 'zod';
import { limits } from '../limits';
import { idSchema } from './basics';

export const nameSchema = z
  .string()
  .trim()
  .overwrite((name) => name.replace(/\p{Zs}+/gu, ' '))
  .normalize('NFC')
  .min(1, 'must not be empty')
  .max(limits.nameLength, `must be at most ${limits.nameLength} characters long`)
  .regex(/^[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]*$/u, 'must not hold control characters')
  .regex(/[\p{L}\p{N}\p{S}\p{P}]/u, 'must hold a visible character')
  .describe(
    'With a visible character, and no control characters. ' +
      'A run of spaces becomes one. Offensive English names are refused, as are ' +
      '"Admin" and its like, and words that mix look-alike alphabets.',
  );

export const playerSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    guest: z.boolean().describe('False for an account, whose name nobody else can have.'),
    bot: z.literal(true).optional().describe('For an account that a program plays.'),
  })
  .meta({ id: 'Player' });
export type Player = z.infer<typeof playerSchema>;

export const newGuestSchema = z.object({
  name: nameSchema.optional(),
  code: z
    .string()
    .max(limits.idLength)
    .optional()
    .describe('Of a room, a challenge or a tournament. A site with `GUESTS=invited` needs it.'),
});

export const guestRenameSchema = z.object({ name: nameSchema });

export const sessionSchema = z
  .object({
    token: z.string().describe('Send it as `Authorization: Bearer <token>`.'),
    player: playerSchema,
  })
  .meta({ id: 'Session' });
export type Session = z.infer<typeof sessionSchema>;

export const keptSessionsSchema = z
  .object({
    account: sessionSchema.nullable(),
    guest: sessionSchema.nullable(),
    formerGuest: sessionSchema
      .optional()
      .describe(
        'In place of `guest` on a site with `GUESTS=off`. Its token is good only for handing its games to an account.',
      ),
  })
  .meta({ id: 'KeptSessions' });
