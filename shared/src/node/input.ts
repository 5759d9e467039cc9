import { json, raw, type Request, type RequestHandler, type Response } from 'express';
import type * as z from 'zod';
import { limits } from '../limits';
import { ProblemError } from '../problems';

type Issue = z.core.$ZodRawIssue;

const nouns: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

const units: Record<string, string> = { string: 'character', array: 'item' };

function oneOf(values: readonly unknown[]): string {
  const quoted = values.map((value) => JSON.stringify(value));
  return [quoted.slice(0, -1).join(', '), quoted.at(-1)].filter(Boolean).join(' or ');
}

function bound(side: string, limit: number | bigint, origin: string): string {
  const unit = units[origin];
  return unit
    ? `must have ${side} ${limit} ${unit}${limit === 1 ? '' : 's'}`
    : `must be ${side} ${limit}`;
}

/** What a field must be, to follow its name. Undefined leaves the wording to zod. */
function ruleBrokenBy(issue: Issue): string | undefined {
  if (issue.input === undefined) return 'is required';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${nouns[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return `must be ${oneOf(issue.values)}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `must be ${oneOf(issue.options)}` : undefined;
    case 'too_big':
      return bound('at most', issue.maximum, issue.origin);
    case 'too_small':
      return bound('at least', issue.minimum, issue.origin);
    case 'unrecognized_keys': {
      const known = Object.keys((issue.inst as z.ZodObject).shape);
      return `takes no ${oneOf(issue.keys.slice(0, 5))}, but ${oneOf(known)}`;
    }
    default:
      return undefined;
  }
}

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

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** The path to the first field of the input that parsing has left out. */
function droppedFrom(input: unknown, parsed: unknown): string[] | undefined {
  if (input === parsed || !isRecord(input) || !isRecord(parsed)) return undefined;
  for (const field of Object.keys(input)) {
    if (input[field] === undefined) continue;
    const path = Object.hasOwn(parsed, field) ? droppedFrom(input[field], parsed[field]) : [];
    if (path) return [field, ...path];
  }
  return undefined;
}

const fieldAt = (path: PropertyKey[], name?: string): string =>
  [...(name ? [name] : []), ...path.map(String)].join('.').slice(0, 100) || 'body';

/** Like `parse`, but passes over unknown fields, which a newer service may send to an older one. */
export function parseKnown<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  // Options slow zod down, so they are given only to word a refusal.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;

  const parsed = schema.safeParse(input, { error: ruleBrokenBy });
  const faults = (parsed.error ?? quick.error).issues
    .slice(0, 5)
    .map(({ path, message }) => `${fieldAt(path, name)}: ${message}`);
  throw new ProblemError('invalid-request', `${faults.join('; ')}.`);
}

/**
 * Refuses input that breaks its contract, naming each field at fault, under `name` if given. A field
 * that the contract does not know is a fault too: ignoring it would answer another question.
 */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  const value = parseKnown(schema, input, name);
  const path = droppedFrom(input, value);
  if (!path) return value;
  const known = path.length === 1 && 'shape' in schema ? Object.keys(schema.shape as object) : [];
  const advice = known.length > 0 ? `, which takes ${oneOf(known)}` : '';
  throw new ProblemError(
    'invalid-request',
    `${fieldAt(path, name)}: is unknown to this request${advice}.`,
  );
}

export function parseQuery<Value>(schema: z.ZodType<Value>, query: Request['query']): Value {
  const repeated = Object.keys(query).find((name) => Array.isArray(query[name]));
  if (repeated === undefined) return parse(schema, query);
  throw new ProblemError('invalid-request', `${fieldAt([repeated])}: must be given only once.`);
}
