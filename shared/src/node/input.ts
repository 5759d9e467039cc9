import { json, type RequestHandler } from 'express';
import type * as z from 'zod';
import { limits } from '../limits';
import { ProblemError } from '../problems';
import { ruleBrokenBy } from './wording';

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
    read(request, response, (error?: unknown) => {
      if (request.body === undefined) request.body = {};
      next(error ? bodyProblem(error, maxBytes) : undefined);
    });
  };
}

/** Refuses input that breaks its contract, naming each field at fault, under `name` if given. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  // Options slow zod down, so they are given only to word a refusal.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;

  const parsed = schema.safeParse(input, { error: ruleBrokenBy });
  const faults = (parsed.error ?? quick.error).issues.slice(0, 5).map(({ path, message }) => {
    const field = [...(name ? [name] : []), ...path.map(String)].join('.');
    return `${field || 'body'}: ${message}`;
  });
  throw new ProblemError('invalid-request', `${faults.join('; ')}.`);
}
