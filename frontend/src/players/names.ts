import { ProblemError } from '@reverse-hangman/shared/problems';

/** Whether the server turned a name down for what it says. */
export const isNameRefused = (error: unknown): boolean =>
  error instanceof ProblemError &&
  error.code === 'invalid-request' &&
  error.message.startsWith('name:');
