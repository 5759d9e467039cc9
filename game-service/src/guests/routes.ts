import type { Player, Session } from '@reverse-hangman/shared/contracts/player';
import { addressOf, bearerToken } from '@reverse-hangman/shared/node/callers';
import { createCookie, type Cookie } from '@reverse-hangman/shared/node/cookies';
import { requireFitName } from '@reverse-hangman/shared/node/fit-name';
import { namelessGuest } from '@reverse-hangman/shared/node/nameless';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { tokenLifetimeMs } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { guestsApi } from '@reverse-hangman/shared/routes/accounts';
import type { Request, Router } from 'express';
import { randomInt } from 'node:crypto';
import type { Entry } from './entry';
import { newGuestId } from './ids';

const someGuestName = (): string => `Guest ${randomInt(1000, 10_000)}`;

/** A guest's token may be older than a rule for names. An account's name is the host's to change. */
function withFitName(player: Player): Player {
  try {
    if (player.guest) requireFitName(player.name);
    return player;
  } catch {
    return { ...player, name: someGuestName() };
  }
}

const renewAfterMs = 30 * 86_400_000;

function guestsOnly({ caller }: { caller: Player }): void {
  if (!caller.guest) throw new ProblemError('forbidden', 'An account keeps its name.');
}

/**
 * A guest is nothing but a signed token: nothing is stored until they play. These routes ask no
 * database, so a guest comes back while history-service is down.
 */
export function guestRoutes(kit: Kit, admit: Entry['admit']): Router {
  const { tokens, derive } = kit;
  // Safari clears what a page has stored after a week without a visit, but not a cookie that the
  // server has set. There are two, so that a guest waits beside the account that signed in after them.
  const guestCookie = createCookie(derive, 'guest', ['/cookies']);
  const accountCookie = createCookie(derive, 'account', ['/cookies']);

  async function sessionFor(id: string, name: string | undefined): Promise<Session> {
    if (name !== undefined) requireFitName(name);
    const player = { id, name: name ?? someGuestName(), guest: true };
    return { token: await tokens.forPlayer(player), player };
  }

  async function renamed(id: string, name: string | undefined): Promise<Session> {
    const session = await sessionFor(id, name);
    if ((await tokens.read(session.token))?.player.name === session.player.name) return session;
    throw new ProblemError(
      'forbidden',
      'An admin has taken your name away. Sign up to choose one.',
      { reason: 'name-taken-away' },
    );
  }

  async function keptIn(cookie: Cookie, request: Request): Promise<Session | null> {
    const identity = await tokens.identifyCookie(cookie.read(request));
    return identity && { token: await tokens.renew(identity), player: identity.player };
  }

  return routerFor(guestsApi, kit, {
    'POST /guests': async ({ body, request }) => {
      await admit(body.code, addressOf(request));
      return sessionFor(newGuestId(derive), body.name);
    },
    'PATCH /guests/me': [guestsOnly, ({ caller, body }) => renamed(caller.id, body.name)],
    'GET /me': ({ caller }) => caller,
    'PUT /cookies': async ({ identity: old, request, response }) => {
      const player = withFitName(old.player);
      const identity = { ...old, player };
      const isDue =
        player !== old.player ||
        player.name === namelessGuest(player.id).name ||
        old.expiresAt - Date.now() < tokenLifetimeMs - renewAfterMs;
      const token = isDue ? await tokens.renew(identity) : bearerToken(request);
      const cookie = player.guest ? guestCookie : accountCookie;
      cookie.write(response, await tokens.forCookie(identity));
      return { token, player };
    },
    'GET /cookies': async ({ request, response }) => {
      response.set('Cache-Control', 'no-store');
      const account = await keptIn(accountCookie, request);
      const guest = await keptIn(guestCookie, request);
      if (guest && kit.site.guests === 'off') return { account, guest: null, formerGuest: guest };
      return { account, guest };
    },
  });
}
