import * as z from 'zod';
import { isAccountName, minAccountNameLength, minPasswordLength } from '../account-name';
import { limits } from '../limits';
import { timeSchema } from './basics';
import type { Player } from './player';
import { invitationCodeSchema } from './sign-up';

const typedPassword = z.string().max(limits.passwordLength);
const newPassword = typedPassword.min(
  minPasswordLength,
  `must be at least ${minPasswordLength} characters long`,
);
const typedName = z.string().trim().normalize('NFKC').max(limits.nameLength);

export const newAccountSchema = z.object({
  name: typedName
    .refine(
      isAccountName,
      `must be ${minAccountNameLength} to ${limits.nameLength} letters or ` +
        'digits, with single spaces, ".", "-" or "_" between them',
    )
    .describe(
      `At least ${minAccountNameLength} letters or digits, with single spaces, dots, hyphens ` +
        "or underscores between them. It must not look like another account's.",
    ),
  password: newPassword,
  bot: z
    .boolean()
    .optional()
    .describe("Makes it a bot, for good. A bot takes no guest's games with it."),
  invitation: invitationCodeSchema.optional(),
});
export type NewAccount = z.infer<typeof newAccountSchema>;

export const credentialsSchema = z.object({ name: typedName, password: typedPassword });
export type Credentials = z.infer<typeof credentialsSchema>;

const ownPassword = typedPassword.describe(
  `An account without one sends it empty, within ${limits.signInMinutes} minutes of signing in.`,
);

export const passwordChangeSchema = z.object({
  currentPassword: ownPassword,
  password: newPassword,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const confirmationSchema = z.object({ password: ownPassword });

export const recoverySchema = z.object({
  name: typedName,
  code: z
    .string()
    .max(limits.recoveryCodeLength)
    .describe('Letter case, spaces and dashes are no matter.'),
  password: newPassword.describe('The new one.'),
});
export type Recovery = z.infer<typeof recoverySchema>;

export const takeoverSchema = z.object({
  token: z.string().max(2000).describe("The guest's token."),
});

export const revocationsQuerySchema = z.object({ since: timeSchema.optional() });

/** Who stands for a player now. It says what holds, not what happened, so its order is no matter. */
export interface PlayerChange {
  playerId: string;
  /**
   * Null: the account was deleted. With another id: that account took over the guest. With the same
   * id: the guest signed up, or the account was renamed.
   */
  becomes: Player | null;
}

/** Between the services: the keys of the tokens that have ended, and the `since` to ask with next. */
export interface Revocations {
  keys: string[];
  changes?: PlayerChange[];
  /** The version of the `Sanctions`, if there are any. */
  sanctions?: string;
  next: string;
}
