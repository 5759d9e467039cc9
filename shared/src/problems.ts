import { doorFaults, entryFaults } from './access';
import { boardFaults } from './games/hashi/terms';
import { signInFaults } from './sign-in-faults';
import { moderationFaults } from './things';
import { listFaults } from './word-lists';

/** Every error code of the API, with the HTTP status that carries it. */
export const problemStatuses = {
  'invalid-request': 400,
  unauthenticated: 401,
  forbidden: 403,
  'not-found': 404,
  'not-your-turn': 409,
  'wrong-phase': 409,
  'turn-over': 409,
  'board-in-play': 409,
  'already-playing': 409,
  'name-taken': 409,
  'room-full': 409,
  'too-large': 413,
  'unknown-word': 422,
  'too-few-letters': 422,
  'too-many-letters': 422,
  'not-a-letter': 422,
  'already-guessed': 422,
  'illegal-bridge': 422,
  'invalid-board': 422,
  'no-puzzles': 422,
  'rate-limited': 429,
  'internal-error': 500,
  'dictionary-unavailable': 503,
  'service-unavailable': 503,
} as const;

export type ProblemCode = keyof typeof problemStatuses;

/** What exactly was at fault, where a code alone does not say: a problem's `reason`. */
export const faults = [
  ...doorFaults,
  ...entryFaults,
  ...listFaults,
  ...boardFaults,
  ...moderationFaults,
  ...signInFaults,
  'no-daily',
  'daily-withheld',
  'bad-name',
  'bad-title',
  'blocked',
  'friends-full',
  'list-gone',
] as const;
export type Fault = (typeof faults)[number];

/** Why something was not done. `detail` is for a person, and never holds a secret. */
export interface Refusal {
  code: ProblemCode;
  detail: string;
  reason?: Fault;
}

/** A refusal on its way through HTTP: thrown by a route, and thrown again by the client. */
export class ProblemError extends Error {
  readonly code: ProblemCode;
  readonly retryAfterSeconds: number | undefined;
  readonly reason: Fault | undefined;

  constructor(
    code: ProblemCode,
    detail: string,
    options?: ErrorOptions & { retryAfterSeconds?: number; reason?: Fault },
  ) {
    super(detail, options);
    this.name = 'ProblemError';
    this.code = code;
    this.retryAfterSeconds = options?.retryAfterSeconds;
    this.reason = options?.reason;
  }
}

export const hasReason = (error: unknown, reason: Fault): boolean =>
  error instanceof ProblemError && error.reason === reason;

/** The error's reason, if it is one of these. */
export const reasonAmong = <Reason extends Fault>(
  error: unknown,
  reasons: readonly Reason[],
): Reason | undefined => reasons.find((reason) => hasReason(error, reason));

/** For a promise's `catch`: a refusal with one of these codes gives null, and all else is thrown on. */
export const nullOn =
  (...codes: ProblemCode[]) =>
  (error: unknown): null => {
    if (error instanceof ProblemError && codes.includes(error.code)) return null;
    throw error;
  };

export const isProblemCode = (code: unknown): code is ProblemCode =>
  typeof code === 'string' && Object.hasOwn(problemStatuses, code);
