// Checks input against its contract, and words the refusal.
import type * as z from 'zod';
import { ProblemError, type Fault } from './problems';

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
      const refusal = `takes no ${oneOf(issue.keys.slice(0, 5))}`;
      // A record has no fields to name.
      const { shape } = issue.inst as Partial<z.ZodObject>;
      return shape ? `${refusal}, but ${oneOf(Object.keys(shape))}` : refusal;
    }
    default:
      return undefined;
  }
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

export const fieldAt = (path: PropertyKey[], name?: string): string =>
  [...(name ? [name] : []), ...path.map(String)].join('.').slice(0, 100) || 'body';

/** For the fields that a person types, so that a form can put the refusal beside them. */
const fieldFaults = new Map<string, Fault>([
  ['name', 'bad-name'],
  ['title', 'bad-title'],
]);

/** Like `parse`, but passes over unknown fields, which a newer service may send to an older one. */
export function parseKnown<Value>(schema: z.ZodType<Value>, input: unknown, name?: string): Value {
  // Options slow zod down, so they are given only to word a refusal.
  const quick = schema.safeParse(input);
  if (quick.success) return quick.data;

  const parsed = schema.safeParse(input, { error: ruleBrokenBy });
  const issues = (parsed.error ?? quick.error).issues.slice(0, 5);
  const faults = issues.map(({ path, message }) => `${fieldAt(path, name)}: ${message}`);
  throw new ProblemError('invalid-request', `${faults.join('; ')}.`, {
    reason: fieldFaults.get(fieldAt(issues[0]?.path ?? [], name)),
  });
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
