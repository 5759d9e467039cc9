// Imports types alone from the table of routes, which keeps zod out of the website.
import type * as z from 'zod';
import type { NewGameInput } from '../contracts/game';
import type { RoomEdit } from '../contracts/room';
import type { PublicApi } from '../routes/api';
import type { AnswerOf, Method, ParamsOf } from '../routes/route';
import { createTransport, type Call, type Transport, type TransportOptions } from './transport';

/** A part of the input, which may be left out if all of its fields may. */
type Part<Name extends string, Value> = object extends Value
  ? Partial<Record<Name, Value>>
  : Record<Name, Value>;

/** A flag is given as a boolean, though it travels as text. */
type QueryIn<Schema, Given = z.input<Schema>> = {
  [Name in keyof Given]: z.output<Schema> extends Partial<Record<Name, boolean>>
    ? boolean
    : Given[Name];
};

type QueryOf<Terms> = Terms extends { query: infer Schema } ? QueryIn<Schema> : never;

/** The path's parameters by their names, beside the rest. */
type InputOf<Name, Terms> = ParamsOf<Name, Terms> &
  (Terms extends { body: infer Schema } ? Part<'body', z.input<Schema>> : unknown) &
  (Terms extends { query: object } ? Part<'query', QueryOf<Terms>> : unknown) &
  (Terms extends { key: string } ? { key?: string } : unknown) &
  (Terms extends { file: object } ? { body: Blob } : unknown);

type Arguments<Input> = object extends Input ? [input?: Input] : [input: Input];

/** Such as `api('POST /rooms/:code/start', { code, body: { after } })`. */
export interface Client<Table> {
  <Name extends keyof Table>(
    name: Name,
    ...input: Arguments<InputOf<Name, Table[Name]>>
  ): Promise<AnswerOf<Table[Name]>>;
  /** For an answer that is a file. */
  bytes: <Name extends keyof Table & `GET ${string}`>(
    name: Name,
    ...input: Arguments<InputOf<Name, Table[Name]>>
  ) => Promise<Uint8Array>;
}

export type Api = Client<PublicApi>;
export type ApiQuery<Name extends keyof PublicApi> = QueryOf<PublicApi[Name]>;
export type ApiAnswer<Name extends keyof PublicApi> = AnswerOf<PublicApi[Name]>;

type Input = Call & Record<string, unknown>;

export function clientOf<Table>(
  transport: Transport,
  isSlow?: (name: string, body: unknown) => boolean,
): Client<Table> {
  function prepare(name: string, input: Input = {}): [Method, string, Call] {
    const [method, pattern] = name.split(' ') as [Method, string];
    const path = pattern.replace(/:(\w+)/g, (_match, one: string) =>
      encodeURIComponent(String(input[one])),
    );
    return [method, path, { ...input, slow: isSlow?.(name, input.body) }];
  }

  const json = (name: string, input?: Input): Promise<unknown> =>
    transport.json(...prepare(name, input));
  function bytes(name: string, input?: Input): Promise<Uint8Array> {
    const [, path, call] = prepare(name, input);
    return transport.bytes(path, call);
  }
  return Object.assign(json, { bytes }) as Client<Table>;
}

const alwaysSlow = new Set<string>([
  'GET /games/:id/analysis',
  'POST /hashi/boards',
  'POST /accounts/me/guests',
  'GET /accounts/me/data',
  'GET /history/export',
] satisfies (keyof PublicApi)[]);

/** A password waits in line for its hash, and a board, a hint or the computer for a worker. */
function isSlow(name: string, body: unknown): boolean {
  const { password, settings, opponent, type } = (body ?? {}) as RoomEdit &
    Partial<NewGameInput> & { type?: string };
  return (
    alwaysSlow.has(name) ||
    typeof password === 'string' ||
    typeof settings?.boardId === 'string' ||
    opponent === 'computer' ||
    type === 'hint'
  );
}

export const createApi = (options: TransportOptions): Api =>
  clientOf(createTransport(options), isSlow);
