import { problemSchema } from '../contracts/problem';
import { topics } from '../routes/api';
import type { Route } from '../routes/route';
import { scopeOf } from '../scopes';
import { spelledOut } from './games';
import { commonErrorAnswers, describeRoute, documentedPath } from './operation';
import { createSchemaBook } from './schemas';

const introduction = [
  'Bodies and answers are JSON, and times are ISO 8601 in UTC. ' +
    'A caller sends `Authorization: Bearer <token>`, and `POST /guests` gives anybody a token.',
  'A host may close their site to guests, to new accounts or to readers without an account, ' +
    'and `GET /site` says so. A refusal of that kind has a `reason`, also on a socket and in a poll. ' +
    'An answer that only a closed site gives is marked `x-closed-site`.',
  'A list is `{items, next}`: pass `next` as `cursor` for the following page. ' +
    'Answers may gain fields, and a field new values.',
  'An error is `application/problem+json`, with a stable `code` and a `detail` for people. ' +
    'An unknown filter or body field gets a 400 that names it. ' +
    'A refused move changes nothing.',
  'Every answer has an `X-Request-Id`: the one that you sent, if it is at most 128 letters, ' +
    'digits or `_.:=-`, or else a new one.',
];

/** The OpenAPI document of all three services, without `servers`: only a request tells those. */
export function describeApi(): object {
  const book = createSchemaBook();
  const paths: Record<string, object> = {};
  for (const { name, routes } of topics) {
    for (const [call, route] of Object.entries<Route>(routes)) {
      const [method = '', pattern = ''] = call.split(' ');
      const path = documentedPath(pattern);
      const scoped = { ...route, scope: scopeOf(call, route) };
      const operation = { tags: [name], ...describeRoute(path, scoped, book) };
      paths[path] = { ...paths[path], [method.toLowerCase()]: operation };
    }
  }
  book.write(problemSchema, 'output');
  const spelled = Object.entries(spelledOut).map(
    ([name, contract]) => [name, book.write(contract, 'output')] as const,
  );

  return {
    openapi: '3.1.0',
    info: {
      title: 'Reverse Hangman Online',
      version: '1',
      description: introduction.join('\n\n'),
      license: { name: 'MIT', identifier: 'MIT' },
    },
    tags: topics.map(({ name, description }) => ({ name, description })),
    paths,
    components: {
      schemas: { ...book.named, ...Object.fromEntries(spelled) },
      responses: commonErrorAnswers,
      securitySchemes: {
        token: {
          type: 'http',
          scheme: 'bearer',
          description:
            'Each operation names the scope that it needs: `read`, `play` or `session`. Each includes those before it. ' +
            'A token from `POST /guests`, `POST /accounts` or `POST /sessions` has `session`, ' +
            'and one from `POST /tokens` has `read` or `play`.',
        },
      },
    },
  };
}
