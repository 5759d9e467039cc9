import { ProblemError } from '../problems';
import { errorCode } from './startup-error';

/** A write that the disk refused. The caller may repeat it, and the host has to hear of it. */
export class DiskFault extends ProblemError {
  constructor(cause: unknown) {
    super(
      'service-unavailable',
      `The server cannot write to its disk just now (${String(errorCode(cause))}). Try again in a moment.`,
      { cause },
    );
  }
}
