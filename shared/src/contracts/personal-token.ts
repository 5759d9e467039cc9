import * as z from 'zod';
import { limits } from '../limits';
import { personalScopes } from '../scopes';
import { idSchema, timeSchema } from './basics';

const scopeSchema = z
  .enum(personalScopes)
  .describe('`read` changes nothing. `play` does all that you can, but manage the account.');

export const newPersonalTokenSchema = z.object({
  name: z
    .string()
    .trim()
    .min(1, 'must not be empty')
    .max(limits.tokenNameLength)
    .regex(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]*$/u, 'must not hold control characters')
    .describe('What it is for. Nobody else sees this.'),
  scope: scopeSchema,
});
export type NewPersonalToken = z.infer<typeof newPersonalTokenSchema>;

export const personalTokenSchema = z
  .object({
    id: idSchema,
    name: z.string(),
    scope: scopeSchema,
    createdAt: timeSchema,
    expiresAt: timeSchema,
  })
  .meta({ id: 'PersonalToken' });
export type PersonalToken = z.infer<typeof personalTokenSchema>;

export const issuedTokenSchema = personalTokenSchema
  .extend({
    token: z.string().describe('Send it as `Authorization: Bearer <token>`. It is not stored.'),
  })
  .meta({ id: 'IssuedToken' });
export type IssuedToken = z.infer<typeof issuedTokenSchema>;
