import * as z from 'zod';
import { limits } from '../limits';
import { idSchema, timeSchema } from './basics';

export const invitationCodeSchema = z
  .string()
  .trim()
  .max(limits.idLength)
  .describe('What follows `invitation=` in the link. A site whose sign-up is open ignores it.');

export const invitationCheckSchema = z.object({ invitation: invitationCodeSchema.optional() });

export const newSignUpInvitationSchema = z.object({
  note: z
    .string()
    .trim()
    .max(limits.signUpNoteLength)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'must not hold control characters')
    .default('')
    .describe('Whom it is for. Only admins see this.'),
  uses: z.int().min(1).max(limits.signUpUses).default(1).describe('How many accounts it makes.'),
  days: z.int().min(1).max(limits.signUpDays).default(7).describe('For how long it works.'),
});
export type NewSignUpInvitation = z.infer<typeof newSignUpInvitationSchema>;

export const signUpInvitationSchema = z
  .object({
    id: idSchema,
    note: z.string(),
    uses: z.int(),
    usesLeft: z.int(),
    status: z.enum(['open', 'used', 'expired', 'withdrawn']),
    byCommand: z
      .boolean()
      .describe("The host's command made it, so it works with `SIGN_UP=closed` too."),
    createdAt: timeSchema,
    expiresAt: timeSchema,
  })
  .meta({ id: 'SignUpInvitation' });
export type SignUpInvitation = z.infer<typeof signUpInvitationSchema>;

export const issuedSignUpInvitationSchema = signUpInvitationSchema
  .extend({
    code: z.string().describe('For the link `/sign-up?invitation=<code>`. It is not shown again.'),
    link: z.string().optional().describe('That link, if the host has set `PUBLIC_URL`.'),
  })
  .meta({ id: 'IssuedSignUpInvitation' });
export type IssuedSignUpInvitation = z.infer<typeof issuedSignUpInvitationSchema>;
