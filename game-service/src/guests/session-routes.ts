import type { KeptSessions, Session } from '@reverse-hangman/shared/contracts/player';
import { bearerToken, requireCaller, requireIdentity } from '@reverse-hangman/shared/node/callers';
import { createCookie, type Cookie } from '@reverse-hangman/shared/node/cookies';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import { Router, type Request } from 'express';
import { withFitName } from './names';

const renewAfterMs = 30 * 86_400_000;

/**
 * Safari clears what a page has stored after a week without a visit, but not a cookie that the server
 * has set. These routes ask no database, so a guest comes back while history-service is down.
 */
export function sessionRoutes({ tokens, derive }: Kit): Router {
  // A guest waits beside the account that signed in after them.
  const guestCookie = createCookie(derive, 'guest', ['/cookies']);
  const accountCookie = createCookie(derive, 'account', ['/cookies']);

  async function keptIn(cookie: Cookie, request: Request): Promise<Session | null> {
    const identity = await tokens.identifyCookie(cookie.read(request));
    return identity && { token: await tokens.renew(identity), player: identity.player };
  }

  return Router()
    .get('/me', async (request, response) => {
      response.json(await requireCaller(request, tokens));
    })
    .put('/cookies', async (request, response) => {
      const old = await requireIdentity(request, tokens);
      const player = withFitName(old.player);
      const identity = { ...old, player };
      const isDue =
        player !== old.player || old.expiresAt - Date.now() < tokenLifetimeMs - renewAfterMs;
      const token = isDue ? await tokens.renew(identity) : bearerToken(request);
      (player.guest ? guestCookie : accountCookie).write(
        response,
        await tokens.forCookie(identity),
      );
      response.json({ token, player } satisfies Session);
    })
    .get('/cookies', async (request, response) => {
      response.set('Cache-Control', 'no-store').json({
        account: await keptIn(accountCookie, request),
        guest: await keptIn(guestCookie, request),
      } satisfies KeptSessions);
    });
}
