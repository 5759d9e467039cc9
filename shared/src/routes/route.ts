import type * as z from 'zod';
import type { Audience } from '../access';
import { pageSchema, type Page } from '../contracts/page';
import type { ProblemCode } from '../problems';
import type { Scope } from '../scopes';
import type { Own } from './own';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Such as `GET /games/:id`. It is the key of a route in its table, its handlers and the client. */
export type Call = `${Method} /${string}`;

/** What it means, and its body: JSON, or a schema for each media type. */
export type Success = readonly [description: string, body?: z.ZodType | Record<string, z.ZodType>];

/** By code: when the route gives it. */
export type Errors = Partial<Record<ProblemCode, string>>;

/** For one address. Limits of one name share their allowance. */
export interface Limit {
  name: string;
  perMinute: number;
}

/**
 * What a route takes and gives. A request is refused for the first of these that is at fault: the
 * limit, a body that is no JSON, a closed site, the token, the path, the body, the key, the query,
 * the file.
 */
export interface Contract {
  limit?: Limit;
  /**
   * None is read unless this says so. `account` takes no guest's. `deferred` is an optional one that
   * is read when the handler asks for it, so that the request's other faults come first.
   */
  token?: 'optional' | 'deferred' | 'required' | 'account';
  /**
   * What a personal token needs. Without it, a GET needs `read` and anything else `play`. `session`
   * takes no personal token: it is for whatever changes the account, or gives a token.
   */
  scope?: Scope;
  /** Whom it still lets in where the host has closed the site. Without it, accounts alone. */
  admits?: Audience;
  /** What a guest may ask for all the same, unless the site takes none. */
  own?: Own;
  /** Lets a token repeat the call that has ended it. The handler must then check what it may do. */
  evenIfEnded?: true;
  /** Those of the path's parameters that are checked. Any other is a string. */
  params?: Record<string, z.ZodType>;
  body?: z.ZodType;
  /** In place of `limits.bodyBytes`. */
  maxBodyBytes?: number;
  /** For a body from another service: its size, and that a newer version may add fields to it. */
  fromNeighbour?: { maxBytes: number };
  /** What an `Idempotency-Key` does here. */
  key?: string;
  query?: z.ZodObject;
  /** A body that is no JSON, but a file as it is. */
  file?: { description: string; example: string; maxBytes: number };
  /** By status. The lowest is sent, unless the handler sets another. */
  answers: Record<number, Success>;
  /** The handler writes the answer itself, piece by piece. */
  streamed?: true;
}

/** A public route: its contract, and what else the OpenAPI document tells of it. */
export interface Route extends Contract {
  /** The `operationId`. Generated clients name their methods by it, so it never changes. */
  id: string;
  summary: string;
  description?: string;
  /** Of the body. */
  example?: object;
  /** Whether it answers `If-None-Match` with 304. */
  etag?: boolean;
  /** Its own: those that come with having input or a token are added. */
  errors?: Errors;
  /** Those that its handler gives on a closed site alone. */
  closedErrors?: Errors;
  socket?: { send: z.ZodType; receive: z.ZodType };
}

/** A table. Its routes are tried in order, so a fixed path goes before one with a parameter. */
export type Contracts = Record<Call, Contract>;
export type Routes = Record<Call, Route>;

type NamesIn<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer More}`
    ? Name | NamesIn<More>
    : Rest
  : never;

export type ParamsOf<Path, Terms> = {
  [Name in NamesIn<Path>]: Terms extends { params: Record<Name, infer Schema> }
    ? z.output<Schema>
    : string;
};

type BodyIn<Answer> = Answer extends readonly [string, infer Body]
  ? Body extends z.ZodType
    ? z.output<Body>
    : Body extends { 'application/json': infer Json }
      ? z.output<Json>
      : Uint8Array | string
  : undefined;

export type AnswerOf<Terms> = Terms extends { answers: infer ByStatus }
  ? BodyIn<ByStatus[keyof ByStatus]>
  : never;

/** A page of the items. `name` is for items whose contract has no `id` of its own. */
export function pageOf<Item>(item: z.ZodType<Item>, name?: string): z.ZodType<Page<Item>> {
  const named = name ? item.meta({ id: name }) : item;
  return pageSchema(named).meta({ id: `${String(named.meta()?.id)}Page` });
}
