import { ProblemError, type ProblemCode } from '@reverse-hangman/shared/problems';

export const codeOf = (error: unknown): ProblemCode =>
  error instanceof ProblemError ? error.code : 'internal-error';

/** Whether the same call can be expected to work a little later. */
export const isPassing = (code: ProblemCode): boolean =>
  code === 'service-unavailable' || code === 'rate-limited';

export const retryDelay = (failures: number): number => Math.min(400 * 2 ** failures, 3000);
