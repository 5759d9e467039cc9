import { ProblemError } from '../problems';

/** A reason not to start that the host can act on. Its message is one plain sentence. */
export class StartupError extends Error {
  override readonly name = 'StartupError';
}

/** The `code` of a system or driver error, such as `EADDRINUSE`. */
export const errorCode = (error: unknown): string | undefined =>
  typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;

/** Whether its message says enough by itself, since it is no fault of ours. */
export const isExplained = (error: unknown): error is Error =>
  error instanceof StartupError ||
  error instanceof ProblemError ||
  (error instanceof Error && 'syscall' in error && errorCode(error) !== undefined);
