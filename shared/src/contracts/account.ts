import * as z from 'zod';
import { isAccountName, minAccountNameLength, minPasswordLength } from '../account-name';
import { limits } from '../limits';
import { timeSchema } from './basics';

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
      `must be ${minAccountNameLength} to ${limits.nameLength} letters or digits, with single spaces, ".", "-" or "_" between them`,
    )
    .describe(
      `At least ${minAccountNameLength} letters or digits, with single spaces, dots, hyphens or underscores between them. Unique whatever its case.`,
    ),
  password: newPassword,
});

export const credentialsSchema = z.object({ name: typedName, password: typedPassword });
export type Credentials = z.infer<typeof credentialsSchema>;

export const passwordChangeSchema = z.object({
  currentPassword: typedPassword,
  password: newPassword,
});
export type PasswordChange = z.infer<typeof passwordChangeSchema>;

export const accountDeletionSchema = z.object({ password: typedPassword });

export const revocationsQuerySchema = z.object({ since: timeSchema.optional() });

/** Between the services: the keys of the tokens that have ended, and the `since` to ask with next. */
export interface Revocations {
  keys: string[];
  next: string;
}
