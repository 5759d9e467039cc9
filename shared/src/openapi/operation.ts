// One route of a table, as an operation of OpenAPI 3.1.
import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import { moveKeySchema } from '../contracts/game';
import { limits } from '../limits';
import { problemStatuses, type ProblemCode } from '../problems';
import type { Errors, Route, Success } from '../routes/route';
import type { Scope } from '../scopes';
import { closedSiteErrors } from './closed-sites';
import { spelledOutBodies } from './games';
import { pascalCase, referenceTo, type Schema, type SchemaBook } from './schemas';

const json = 'application/json';

/** The document says what an `:id` is of, by the first part of its path. */
const idNames: Record<string, string> = {
  games: 'gameId',
  history: 'gameId',
  players: 'playerId',
  friends: 'playerId',
  blocks: 'playerId',
  dictionaries: 'dictionaryId',
  notices: 'noticeId',
  puzzles: 'puzzleId',
  tokens: 'tokenId',
  invitations: 'invitationId',
};

export const documentedPath = (path: string): string =>
  path
    .replace(/(?<=^\/(\w+)\/:)id\b/, (id, noun: string) => idNames[noun] ?? id)
    .replace(/:(\w+)/g, '{$1}');

const bound = 'A time, or a date that stands for its whole day in UTC.';

/** A name means the same on every route, unless a contract says otherwise. */
const meanings: Record<string, string> = {
  gameId: "A game's id, which it keeps in the history.",
  playerId: "A player's id.",
  invitationId: "An invitation's id, which is also in its link.",
  kind: 'Which game.',
  cursor: 'The `next` of the page before.',
  limit: 'How many items a page has at most.',
  player: "A player's id. Their private games count only when they ask themselves.",
  from: `Games that finished then or later. ${bound}`,
  to: `Games that finished then or earlier. ${bound}`,
  dictionary: "A dictionary's id.",
  dictionaryId: "A dictionary's id.",
  noticeId: "A notice's id.",
  puzzleId: "A puzzle's id.",
  tokenId: "A personal token's `id`.",
  format: 'The kind of file.',
  sort: 'The most used first, or those on which guessers score least.',
  'If-None-Match': 'The `ETag` of an earlier answer.',
};

function parametersOf(path: string, route: Route, { write }: SchemaBook): object[] {
  function list(place: 'path' | 'query' | 'header', shape: z.ZodRawShape): object[] {
    const { properties = {}, required = [] } = write(z.object(shape), 'input');
    return Object.entries(properties).map(([name, property]) => {
      const { description = meanings[name], ...schema } = property as Schema;
      return { name, in: place, required: required.includes(name), description, schema };
    });
  }

  const { params, query, key, etag } = route;
  const inPath = path.match(/(?<=\{)\w+/g) ?? [];
  return [
    ...list('path', Object.fromEntries(inPath.map((name) => [name, params?.[name] ?? idSchema]))),
    ...list('query', query?.shape ?? {}),
    ...list('header', {
      ...(key && { 'Idempotency-Key': moveKeySchema.optional().describe(key) }),
      ...(etag && { 'If-None-Match': z.string().optional() }),
    }),
  ];
}

function requestBodyOf({ body, example, file }: Route, { write }: SchemaBook): object | undefined {
  if (file) {
    const content = { schema: { type: 'string', format: 'binary' }, example: file.example };
    return {
      description: file.description,
      required: true,
      content: { 'application/octet-stream': content },
    };
  }
  return (
    body && {
      // A missing body is read as an empty object.
      required: !body.safeParse({}).success,
      content: { [json]: { schema: write(spelledOutBodies.get(body) ?? body, 'input'), example } },
    }
  );
}

const etagHeader = {
  ETag: { description: 'Send it back as `If-None-Match`.', schema: { type: 'string' } },
};

function successesOf({ answers, etag }: Route, { write }: SchemaBook): object {
  function answerFor([description, body]: Success): object {
    const byType = Object.entries(body instanceof z.ZodType ? { [json]: body } : (body ?? {}));
    const content = byType.map(([type, one]) => [type, { schema: write(one, 'output') }] as const);
    return {
      description,
      headers: etag && etagHeader,
      content: body && Object.fromEntries(content),
    };
  }

  const all = { ...answers };
  if (etag) all[304] = ['Nothing has changed since that `ETag`.'];
  return Object.fromEntries(Object.entries(all).map(([status, one]) => [status, answerFor(one)]));
}

type Reason = [ProblemCode, string];

const common = {
  'invalid-request': 'Some input is at fault, and `detail` names it.',
  unauthenticated: 'The token is missing where one is needed, is not valid, or has ended.',
  'too-large': `The body is larger than ${limits.bodyBytes / 1024} KB.`,
  'rate-limited': 'Too many requests.',
  'internal-error': 'Something went wrong on the server.',
  'service-unavailable': 'A part of the server is down. It is worth a retry.',
} satisfies Errors;

const retryAfter = {
  'Retry-After': { description: 'The seconds to wait.', schema: { type: 'integer' } },
};

const reasonsIn = (errors: Errors): Reason[] => Object.entries(errors) as Reason[];

/** Several reasons with one status share an answer. */
const refusalFor = (reasons: Reason[]): object => ({
  description: reasons.map(([code, when]) => `\`${code}\`: ${when}`).join('\n\n'),
  ...(reasons.some(([code]) => code === 'rate-limited') && { headers: retryAfter }),
  content: {
    'application/problem+json': {
      schema: {
        allOf: [
          { $ref: referenceTo('Problem') },
          { type: 'object', properties: { code: { enum: reasons.map(([code]) => code) } } },
        ],
      },
    },
  },
});

export const commonErrorAnswers: object = Object.fromEntries(
  reasonsIn(common).map((reason) => [pascalCase(reason[0]), refusalFor([reason])]),
);

/** Why a personal token is refused, by the scope that a route needs. */
const beyondScope: Partial<Record<Scope, string>> = {
  play: 'A `read` token cannot do this.',
  session: 'A personal token cannot do this.',
};

type Scoped = Route & { scope: Scope };

function refusalsOf(path: string, route: Scoped): object {
  const { query, body, file, token, scope, errors } = route;
  const asGuest = token === 'account' && "The token is a guest's.";
  const forbidden = [errors?.forbidden ?? asGuest, token && beyondScope[scope]]
    .filter(Boolean)
    .join(' ');
  const { 'invalid-request': invalid, unauthenticated, 'too-large': tooLarge, ...always } = common;
  const usual: Errors = {
    ...((path.includes('{') || Boolean(query ?? body)) && { 'invalid-request': invalid }),
    ...(token && { unauthenticated }),
    ...(body && { 'too-large': tooLarge }),
    ...(file && { 'too-large': `The file is larger than ${file.maxBytes / 2 ** 20} MB.` }),
    ...always,
    ...errors,
    ...(forbidden && { forbidden }),
  };
  const closed = reasonsIn(closedSiteErrors(route)).map(([code, when]): Reason => [
    code,
    [usual[code], when].filter(Boolean).join(' '),
  ]);
  const reasons = reasonsIn({ ...usual, ...Object.fromEntries(closed) });
  return Object.fromEntries(
    reasons.map(([code, when]) => {
      const status = problemStatuses[code];
      const alike = reasons.filter(([other]) => problemStatuses[other] === status);
      const isCommon = alike.length === 1 && when === (common as Errors)[code];
      const shared = { $ref: `#/components/responses/${pascalCase(code)}` };
      const mark = alike.every(([one]) => !usual[one]) && { 'x-closed-site': true };
      return [status, isCommon ? shared : { ...refusalFor(alike), ...mark }];
    }),
  );
}

/** The ways to call a route: an empty one stands for no token. */
function securityOf({ token, scope, admits }: Scoped): object[] {
  if (!token && admits === 'anybody') return [];
  const withToken = { token: [token ? scope : 'read'] };
  return token === 'required' || token === 'account' ? [withToken] : [{}, withToken];
}

export function describeRoute(path: string, route: Scoped, book: SchemaBook): object {
  const { id, summary, description, socket } = route;
  return {
    operationId: id,
    summary,
    description,
    security: securityOf(route),
    parameters: parametersOf(path, route, book),
    requestBody: requestBodyOf(route, book),
    responses: { ...successesOf(route, book), ...refusalsOf(path, route) },
    'x-websocket': socket && {
      send: book.write(socket.send, 'input'),
      receive: book.write(socket.receive, 'output'),
    },
  };
}
