import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import { ProblemError, problemStatuses, type ProblemCode, type Refusal } from '../problems';
import { DiskFault } from './disk-fault';
import type { Logger } from './logger';
import { requestIdOf } from './request-id';

export function problemBody(
  code: ProblemCode,
  detail: string,
): Refusal & { type: string; title: string; status: number } {
  const status = problemStatuses[code];
  return { type: 'about:blank', title: String(STATUS_CODES[status]), status, code, detail };
}

export const noSuchRoute: RequestHandler = (request) => {
  throw new ProblemError(
    'not-found',
    `There is no ${request.method} route at this address. GET /api/v1/openapi.json lists them all.`,
  );
};

export function problemFrom(error: unknown, logger: Logger, requestId?: string): ProblemError {
  if (error instanceof DiskFault)
    logger.error({ requestId, err: error.cause }, 'The disk refused a write');
  if (error instanceof ProblemError) return error;
  // Express blames the request for such things as a broken %-escape, or a range that no file has.
  const { status } = Object(error) as { status?: unknown };
  if (typeof status === 'number' && status >= 400 && status < 500) {
    return new ProblemError(
      'invalid-request',
      `The address or a header is at fault: ${String(STATUS_CODES[status])}.`,
    );
  }
  logger.error({ requestId, err: error }, 'A request failed');
  return new ProblemError('internal-error', 'Something went wrong on the server. Try again.');
}

/** Answers every failure as an RFC 9457 problem. */
export const answerWithProblem =
  (logger: Logger): ErrorRequestHandler =>
  (error: unknown, _request, response, next) => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const requestId = requestIdOf(response);
    const { code, message, retryAfterSeconds, reason } = problemFrom(error, logger, requestId);
    const problem = { ...problemBody(code, message), reason, requestId };
    if (code === 'unauthenticated') response.set('WWW-Authenticate', 'Bearer');
    if (retryAfterSeconds) response.set('Retry-After', String(retryAfterSeconds));
    response.status(problem.status).type('application/problem+json').json(problem);
  };
