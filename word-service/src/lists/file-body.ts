import { finished } from 'node:stream/promises';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { raw, type ErrorRequestHandler, type Request, type Response } from 'express';

const read = raw({ limit: limits.uploadBytes, type: () => true });

const tooLarge = (): ProblemError =>
  new ProblemError(
    'too-large',
    `The file is larger than ${limits.uploadBytes / 2 ** 20} MB. Split it into several lists.`,
  );

/** The body as it is, whatever its Content-Type says. */
export async function fileIn(request: Request, response: Response): Promise<Buffer> {
  if (Number(request.headers['content-length']) > limits.uploadBytes) throw tooLarge();
  const error = await new Promise<unknown>((resolve) => read(request, response, resolve));
  if (!error) return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  if ((error as { type?: string }).type === 'entity.too.large') throw tooLarge();
  throw new ProblemError('invalid-request', 'The body could not be read. Send the file as it is.');
}

/**
 * Node goes on draining a refused body where the connection stays open. Where it is to be closed,
 * the client would be cut off while sending and never see the refusal, so that has to wait.
 */
export const refuseAudibly: ErrorRequestHandler = async (error, request, response, next) => {
  if (!response.shouldKeepAlive) await finished(request.resume()).catch(() => null);
  next(error);
};
