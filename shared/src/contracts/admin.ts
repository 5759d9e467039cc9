import * as z from 'zod';
import { acts } from '../admin-acts';
import { idSchema, timeSchema } from './basics';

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
