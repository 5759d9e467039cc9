import type * as z from 'zod';
import { pageSchema } from '../contracts/page';
import type { ProblemCode } from '../problems';

/** What it means, and its body: JSON, or a schema for each media type. */
export type Success = [description: string, body?: z.ZodType | Record<string, z.ZodType>];

/** By code: when the route gives it. */
export type Errors = Partial<Record<ProblemCode, string>>;

/** One route, as the OpenAPI document tells of it. */
export interface Route {
  /** Such as `GET /games/{gameId}`. */
  call: `${'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'} /${string}`;
  summary: string;
  description?: string;
  /** None is read unless this says so. `account` takes no guest's. */
  token?: 'optional' | 'required' | 'account';
  /** Those of the path's parameters that are no plain id. */
  path?: Record<string, z.ZodType>;
  query?: z.ZodObject;
  headers?: Record<string, z.ZodType>;
  body?: [schema: z.ZodType, example: object];
  /** A body that is no JSON, but a file as it is. */
  file?: { description: string; example: string; maxBytes: number };
  /** By status. */
  answers: Record<number, Success>;
  /** Whether it answers `If-None-Match` with 304. */
  etag?: boolean;
  /** Its own: those that come with having input or a token are added. */
  errors?: Errors;
  socket?: { send: z.ZodType; receive: z.ZodType };
}

/** The routes under one tag, by operationId. */
export interface Topic {
  name: string;
  description: string;
  routes: Record<string, Route>;
}

/** A page of the items. `name` is for items whose contract has no `id` of its own. */
export function pageOf(item: z.ZodType, name?: string): z.ZodType {
  const named = name ? item.meta({ id: name }) : item;
  return pageSchema(named).meta({ id: `${String(named.meta()?.id)}Page` });
}
