import type { Request, RequestHandler, Response } from 'express';
import { ipKeyGenerator } from 'express-rate-limit';
import type { Player } from '../contracts/player';
import { ProblemError } from '../problems';
import type { Identity, Tokens } from './tokens';

/** What a share by address goes by. One IPv6 connection has a whole network of addresses. */
export const addressOf = ({ ip }: { ip?: string }): string => ipKeyGenerator(ip ?? '');

export const bearerToken = (request: Request): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';

export const badToken = (): ProblemError =>
  new ProblemError(
    'unauthenticated',
    'The token is not valid, or has ended. Sign in again, or get a new one from POST /api/v1/guests.',
  );

/** Also of a token that has been revoked, which may repeat the call that revoked it. */
export async function readIdentity(request: Request, tokens: Tokens): Promise<Identity> {
  if (request.headers.authorization === undefined) {
    throw new ProblemError(
      'unauthenticated',
      'Send the header "Authorization: Bearer <token>". POST /api/v1/guests gives you a token.',
    );
  }
  const identity = await tokens.read(bearerToken(request));
  if (!identity) throw badToken();
  return identity;
}

export async function requireIdentity(request: Request, tokens: Tokens): Promise<Identity> {
  const identity = await readIdentity(request, tokens);
  if (tokens.hasEnded(identity)) throw badToken();
  return identity;
}

export const requireCaller = async (request: Request, tokens: Tokens): Promise<Player> =>
  (await requireIdentity(request, tokens)).player;

/** Null without a token. A bad token is refused: its owner should not turn spectator unawares. */
export const callerOf = async (request: Request, tokens: Tokens): Promise<Player | null> =>
  request.headers.authorization === undefined ? null : requireCaller(request, tokens);

export function accountOnly(identity: Identity, tokens: Tokens): Identity {
  if (!identity.player.guest) return identity;
  if (tokens.hasEnded(identity)) throw badToken();
  throw new ProblemError('forbidden', 'This needs an account. Sign up or sign in first.');
}

export const servicesOnly =
  (tokens: Tokens): RequestHandler =>
  async (request, response, next) => {
    if (!(await tokens.isService(bearerToken(request)))) {
      throw new ProblemError('unauthenticated', 'This route needs a service token.');
    }
    response.locals.isFromService = true;
    next();
  };

export const isFromService = ({ locals }: Response): boolean => locals.isFromService === true;
