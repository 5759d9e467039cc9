import * as z from 'zod';
import { errorAnswers } from './errors';
import type { Answer, Operation } from './format';
import { parametersOf } from './parameters';
import type { Route, Success } from './route';
import type { SchemaBook } from './schemas';

const json = 'application/json';

const etagHeader: Answer['headers'] = {
  ETag: { description: 'Send it back as `If-None-Match`.', schema: { type: 'string' } },
};

function securityOf({ token }: Route): Operation['security'] {
  if (!token) return [];
  return token === 'optional' ? [{}, { token: [] }] : [{ token: [] }];
}

function requestBodyOf({ body, file }: Route, book: SchemaBook): Operation['requestBody'] {
  if (file) {
    const { description, example } = file;
    const schema = { type: 'string', format: 'binary' } as const;
    return {
      description,
      required: true,
      content: { 'application/octet-stream': { schema, example } },
    };
  }
  return (
    body && {
      // A missing body is read as an empty object.
      required: !body[0].safeParse({}).success,
      content: { [json]: { schema: book.write(body[0], 'input'), example: body[1] } },
    }
  );
}

export function describeRoute(
  route: Route,
  book: SchemaBook,
): Omit<Operation, 'operationId' | 'tags'> {
  const { summary, description, etag, socket } = route;

  function answerFor([meaning, content]: Success): Answer {
    const byType = content instanceof z.ZodType ? { [json]: content } : content;
    return {
      description: meaning,
      headers: etag ? etagHeader : undefined,
      content:
        byType &&
        Object.fromEntries(
          Object.entries(byType).map(([type, contract]) => [
            type,
            { schema: book.write(contract, 'output') },
          ]),
        ),
    };
  }

  const successes = { ...route.answers };
  if (etag) successes[304] = ['Nothing has changed since that `ETag`.'];

  return {
    summary,
    description,
    security: securityOf(route),
    parameters: parametersOf(route, book),
    requestBody: requestBodyOf(route, book),
    responses: {
      ...Object.fromEntries(
        Object.entries(successes).map(([status, success]) => [status, answerFor(success)]),
      ),
      ...errorAnswers(route),
    },
    'x-websocket': socket && {
      send: book.write(socket.send, 'input'),
      receive: book.write(socket.receive, 'output'),
    },
  };
}
