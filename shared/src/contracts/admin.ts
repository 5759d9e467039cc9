import * as z from 'zod';
import { accountMarks, acts } from '../admin-acts';
import { limits } from '../limits';
import { newAccountSchema } from './account';
import { idSchema, timeSchema } from './basics';
import { pageQuerySchema } from './page';
import { profileSchema } from './ratings';

const loggedAccountSchema = z.object({
  id: idSchema,
  name: z.string().nullable().describe('Its name today, or null if it has been deleted.'),
});
export type LoggedAccount = z.infer<typeof loggedAccountSchema>;

export const loggedActSchema = z
  .object({
    id: z.int(),
    at: timeSchema,
    by: loggedAccountSchema.nullable().describe('The admin, or null for a command.'),
    act: z.enum(acts),
    account: loggedAccountSchema.nullable().describe('Whom it was done to, or whose thing it was.'),
    subject: z.string().describe('What else it was done to, in words. It may be empty.'),
  })
  .meta({ id: 'LoggedAct' });
export type LoggedAct = z.infer<typeof loggedActSchema>;

export const ownActSchema = loggedActSchema.pick({ at: true, act: true, subject: true });
export type OwnAct = z.infer<typeof ownActSchema>;

export const listedAccountSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    joinedAt: timeSchema,
    bannedAt: timeSchema.nullable(),
    bot: z.boolean(),
    admin: z.boolean(),
  })
  .meta({ id: 'ListedAccount' });
export type ListedAccount = z.infer<typeof listedAccountSchema>;

export const shownAccountSchema = listedAccountSchema
  .extend({
    games: z.int().describe(`Finished ones, counted up to ${limits.gamesCountedForAdmin}.`),
    ratings: profileSchema.shape.ratings,
    recounting: z.boolean().describe("Whether a new bot's games are still leaving the statistics."),
  })
  .meta({ id: 'ShownAccount' });
export type ShownAccount = z.infer<typeof shownAccountSchema>;

export const accountSearchSchema = pageQuerySchema.extend({
  name: z
    .string()
    .max(limits.nameLength)
    .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'must not hold control characters')
    .default('')
    .describe('Only names that contain this, in any letter case.'),
  only: z.enum(accountMarks).optional().describe('Only accounts with this mark.'),
});
export type AccountSearch = z.infer<typeof accountSearchSchema>;

export const newNameSchema = newAccountSchema.pick({ name: true });

export const newPasswordSchema = z.object({ password: z.string() }).meta({ id: 'NewPassword' });
