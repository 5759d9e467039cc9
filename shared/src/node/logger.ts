import { destination, pino, stdTimeFunctions, type DestinationStream, type Logger } from 'pino';
import { currentRequestId } from './request-id';
import { errorCode } from './startup-error';

export type { Logger };

/** Leaves out an error's other fields: libraries hang whole requests on them, secrets and all. */
const describeError = (error: unknown): object =>
  error instanceof Error
    ? { type: error.name, code: errorCode(error), message: error.message, stack: error.stack }
    : { message: String(error) };

/** JSON lines, on standard error unless told otherwise. */
export const createLogger = (level: string, stream: DestinationStream = destination(2)): Logger =>
  pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      mixin: () => ({ requestId: currentRequestId() }),
      serializers: { err: describeError },
    },
    stream,
  );
