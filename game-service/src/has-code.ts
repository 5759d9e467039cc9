import { ProblemError, type ProblemCode } from '@reverse-hangman/shared/problems';

export const hasCode = (error: unknown, ...codes: ProblemCode[]): boolean =>
  error instanceof ProblemError && codes.includes(error.code);
