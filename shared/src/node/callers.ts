import type { Request, RequestHandler } from 'express';
import type { Player } from '../contracts/player';
import { ProblemError } from '../problems';
import type { Tokens } from './tokens';

const bearerToken = (request: Request): string =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';

/** Null without a token. A bad token is refused: its owner should not turn spectator unawares. */
export async function callerOf(request: Request, tokens: Tokens): Promise<Player | null> {
  if (request.headers.authorization === undefined) return null;
  const player = await tokens.playerOf(bearerToken(request));
  if (player) return player;
  throw new ProblemError(
    'unauthenticated',
    'The token is not valid, or has expired. Get a new one from POST /api/v1/guests.',
  );
}

export async function requireCaller(request: Request, tokens: Tokens): Promise<Player> {
  const player = await callerOf(request, tokens);
  if (player) return player;
  throw new ProblemError(
    'unauthenticated',
    'Send the header "Authorization: Bearer <token>". POST /api/v1/guests gives you a token.',
  );
}

export const servicesOnly =
  (tokens: Tokens): RequestHandler =>
  async (request, _response, next) => {
    if (!(await tokens.isService(bearerToken(request)))) {
      throw new ProblemError('unauthenticated', 'This route needs a service token.');
    }
    next();
  };
