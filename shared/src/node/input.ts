import { json, raw, type Request, type RequestHandler, type Response } from 'express';
import type * as z from 'zod';
import { limits } from '../limits';
import { fieldAt, parse } from '../parse';
import { ProblemError } from '../problems';

function bodyProblem(error: unknown, maxBytes: number): ProblemError {
  const { type } = error as { type?: string };
  if (type === 'entity.too.large') {
    return new ProblemError('too-large', `The body is larger than ${maxBytes / 1024} KB.`);
  }
  // The parser's own message quotes the body, which may hold a secret word.
  return new ProblemError(
    'invalid-request',
    type === 'entity.parse.failed'
      ? 'The body is not valid JSON.'
      : 'The body could not be read. Send JSON in UTF-8.',
  );
}

/** Reads the body as JSON whatever its Content-Type says, so that a plain `curl -d` works. */
export function jsonBody(maxBytes: number = limits.bodyBytes): RequestHandler {
  const read = json({ limit: maxBytes, type: () => true, strict: false });
  return (request, response, next) => {
    // A router may have read it ahead of its routes.
    if (request.body !== undefined) {
      next();
      return;
    }
    read(request, response, (error?: unknown) => {
      if (request.body === undefined) request.body = {};
      next(error ? bodyProblem(error, maxBytes) : undefined);
    });
  };
}

/** The body as it is, whatever its Content-Type says. */
export async function fileIn(
  request: Request,
  response: Response,
  maxBytes: number,
): Promise<Buffer> {
  const tooLarge = (): ProblemError =>
    new ProblemError(
      'too-large',
      `The file is larger than ${maxBytes / 2 ** 20} MB. Split it into several lists.`,
    );
  if (Number(request.headers['content-length']) > maxBytes) throw tooLarge();
  const read = raw({ limit: maxBytes, type: () => true });
  const error = await new Promise<unknown>((resolve) => read(request, response, resolve));
  if (!error) return Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
  if ((error as { type?: string }).type === 'entity.too.large') throw tooLarge();
  throw new ProblemError('invalid-request', 'The body could not be read. Send the file as it is.');
}

export function parseQuery<Value>(schema: z.ZodType<Value>, query: Request['query']): Value {
  const repeated = Object.keys(query).find((name) => Array.isArray(query[name]));
  if (repeated === undefined) return parse(schema, query);
  throw new ProblemError('invalid-request', `${fieldAt([repeated])}: must be given only once.`);
}
