import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import type { Parameter, Schema } from './format';
import type { Route } from './route';
import type { SchemaBook } from './schemas';

const bound = 'A time, or a date that stands for its whole day in UTC.';

/** A name means the same on every route, unless a contract says otherwise. */
const meanings: Record<string, string> = {
  gameId: "A game's id, which it keeps in the history.",
  playerId: "A player's id.",
  code: "The room's code, in any case, with or without spaces and hyphens.",
  kind: 'Which game.',
  cursor: 'The `next` of the page before.',
  limit: 'How many items a page has at most.',
  player: "A player's id. Their private games count only when they ask themselves.",
  from: `Games that finished then or later. ${bound}`,
  to: `Games that finished then or earlier. ${bound}`,
  dictionary: "A dictionary's id.",
  dictionaryId: "A dictionary's id.",
  format: 'The kind of file.',
  sort: 'The most used first, or those on which guessers score least.',
};

const ifNoneMatch = z.string().optional().describe('The `ETag` of an earlier answer.');

export function parametersOf(route: Route, { write }: SchemaBook): Parameter[] {
  function list(place: Parameter['in'], shape: z.ZodRawShape): Parameter[] {
    if (Object.keys(shape).length === 0) return [];
    const { properties = {}, required = [] } = write(z.object(shape), 'input');
    return Object.entries(properties).map(([name, property]) => {
      const { description = meanings[name], ...schema } = property as Schema;
      return { name, in: place, required: required.includes(name), description, schema };
    });
  }

  const inPath = route.call.match(/(?<=\{)\w+/g) ?? [];
  return [
    ...list('path', {
      ...Object.fromEntries(inPath.map((name) => [name, idSchema])),
      ...route.path,
    }),
    ...list('query', route.query?.shape ?? {}),
    ...list('header', { ...route.headers, ...(route.etag && { 'If-None-Match': ifNoneMatch }) }),
  ];
}
