import { Router, type Request, type RequestHandler, type Response } from 'express';
import * as z from 'zod';
import { moveKeySchema } from '../contracts/game';
import type { Player } from '../contracts/player';
import type { AnswerOf, Contract, Contracts, Method, ParamsOf } from '../routes/route';
import { requireScope, scopeOf, type Scope } from '../scopes';
import { accountOnly, isFromService, readIdentity, requireIdentity } from './callers';
import { isWideOpen, requireAdmitted } from './door';
import { parse, parseKnown } from '../parse';
import { fileIn, jsonBody, parseQuery } from './input';
import type { Kit } from './service';
import type { Identity, Tokens } from './tokens';

interface Callers {
  optional: { caller: Player | null; identity: Identity | null };
  deferred: { findCaller: () => Promise<Player | null> };
  required: { caller: Player; identity: Identity };
  account: Callers['required'];
}

/** What is known of a request before its input is parsed. */
type Arrival<Terms> = { request: Request; response: Response } & (Terms extends {
  token: infer Token extends keyof Callers;
}
  ? Callers[Token]
  : unknown);

type Input<Path, Terms> = ParamsOf<Path, Terms> &
  (Terms extends { body: infer Schema } ? { body: z.output<Schema> } : unknown) &
  (Terms extends { key: string } ? { key: string | undefined } : unknown) &
  (Terms extends { query: infer Schema } ? { query: z.output<Schema> } : unknown) &
  (Terms extends { file: object } ? { file: Buffer } : unknown);

type Outcome<Terms> = Terms extends { streamed: true } | { answers: { 204: unknown } }
  ? Promise<void>
  : Promise<AnswerOf<Terms>> | AnswerOf<Terms>;

export type Handler<Path, Terms> = (call: Arrival<Terms> & Input<Path, Terms>) => Outcome<Terms>;

/** It may refuse a caller before their input is looked at. */
type Guard<Terms> = (arrival: Arrival<Terms>) => Promise<void> | void;

type Handlers<Table> = {
  [Path in keyof Table]:
    Handler<Path, Table[Path]> | [guard: Guard<Table[Path]>, handler: Handler<Path, Table[Path]>];
};

type Step = (call: object) => unknown;

type Scoped = Contract & { scope: Scope };

async function identify(
  { token, evenIfEnded, scope }: Scoped,
  request: Request,
  tokens: Tokens,
): Promise<Callers['optional']> {
  if (!token || (token === 'optional' && request.headers.authorization === undefined)) {
    return { caller: null, identity: null };
  }
  const identity = await (evenIfEnded ? readIdentity : requireIdentity)(request, tokens);
  requireScope(identity.scope, scope);
  if (token === 'account') accountOnly(identity, tokens);
  return { caller: identity.player, identity };
}

async function callersOf(
  contract: Scoped,
  request: Request,
  tokens: Tokens,
): Promise<Callers[keyof Callers]> {
  if (contract.token !== 'deferred') return identify(contract, request, tokens);
  const optional = { ...contract, token: 'optional' } as const;
  return { findCaller: async () => (await identify(optional, request, tokens)).caller };
}

const keySchema = moveKeySchema.optional();

function inputOf({ params, body, fromNeighbour, key, query }: Contract, request: Request): object {
  const input: Record<string, unknown> = { ...request.params };
  for (const [name, schema] of Object.entries(params ?? {})) {
    input[name] = parse(schema, input[name], name);
  }
  if (body) input.body = (fromNeighbour ? parseKnown : parse)(body, request.body);
  if (key) input.key = parse(keySchema, request.get('Idempotency-Key'), 'Idempotency-Key');
  if (query) input.query = parseQuery(query, request.query);
  return input;
}

/** On a closed site a route reads the token even if it has no other use for one. */
async function passDoor(
  contract: Contract,
  request: Request,
  { site, tokens }: Kit,
): Promise<void> {
  const { admits = 'accounts', own, evenIfEnded } = contract;
  if (admits === 'anybody') return;
  const identity =
    request.headers.authorization === undefined
      ? null
      : await (evenIfEnded ? readIdentity : requireIdentity)(request, tokens);
  requireAdmitted(
    site,
    admits,
    identity?.player ?? null,
    own && ((guestId) => own.isAsked(inputOf(contract, request), guestId)),
  );
}

/** Express would hash it for an ETag, which is of use only with what can be asked for again. */
function answerWithoutTag(response: Response, answer: unknown): void {
  response.setHeader('Content-Type', 'application/json; charset=utf-8');
  response.end(JSON.stringify(answer));
}

function answering(contract: Scoped, kit: Kit, handle: Step, guard?: Step): RequestHandler {
  const status = Math.min(...Object.keys(contract.answers).map(Number));
  const content = contract.answers[status]?.[1];
  const [mediaType] = content instanceof z.ZodType ? [] : Object.keys(content ?? {});

  return async (request, response) => {
    if (!isWideOpen(kit.site) && !isFromService(response)) await passDoor(contract, request, kit);
    const arrival = { request, response, ...(await callersOf(contract, request, kit.tokens)) };
    if (guard) await guard(arrival);
    const input = inputOf(contract, request);
    const file = contract.file && (await fileIn(request, response, contract.file.maxBytes));

    response.status(status);
    const answer = await handle({ ...arrival, ...input, file });
    if (contract.streamed) return;
    if (!content) response.end();
    else if (mediaType) response.type(mediaType).end(answer);
    else if (request.method === 'GET' || request.method === 'HEAD') response.json(answer);
    else answerWithoutTag(response, answer);
  };
}

/**
 * Mounts a table of routes. Each needs a handler, which is given the caller, the path's parameters
 * by their names and the parsed input, and returns the answer's body.
 */
export function routerFor<Table extends Contracts>(
  table: Table,
  kit: Kit,
  handlers: NoInfer<Handlers<Table>>,
): Router {
  const router = Router();
  for (const [call, contract] of Object.entries<Contract>(table)) {
    const { limit, body, maxBodyBytes, fromNeighbour } = contract;
    const [method, path] = call.split(' ') as [Method, string];
    const steps = handlers[call as keyof Table] as Step | [Step, Step];
    const [guard, handle] = Array.isArray(steps) ? steps : [undefined, steps];
    router[method.toLowerCase() as Lowercase<Method>](
      path,
      limit ? kit.rateLimit(limit.name, limit.perMinute) : [],
      body ? jsonBody(maxBodyBytes ?? fromNeighbour?.maxBytes) : [],
      answering({ ...contract, scope: scopeOf(call, contract) }, kit, handle, guard),
    );
  }
  return router;
}
