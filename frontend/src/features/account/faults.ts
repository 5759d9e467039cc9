import { ProblemError, reasonAmong } from '@reverse-hangman/shared/problems';
import { signInFaults, type SignInFault } from '@reverse-hangman/shared/sign-in-faults';

export const faultOf = (error: unknown): SignInFault | undefined =>
  reasonAmong(error, signInFaults);

/** The one refusal of a confirmation that has no reason. */
export const isWrongPassword = (error: unknown): boolean =>
  error instanceof ProblemError && error.code === 'forbidden' && !error.reason;
