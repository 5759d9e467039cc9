import { randomUUID } from 'node:crypto';
import { isHttps } from '@reverse-hangman/shared/node/cookies';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { oidcApi } from '@reverse-hangman/shared/routes/ways-in';
import type { Request, Router } from 'express';
import { createDoor } from '../accounts/door';
import type { Archive } from '../games/archive';
import { createPasses } from './pass';
import { createPeople } from './people';
import { createProvider, type Person } from './provider';
import { providerIn, type OidcSettings } from './settings';

/** Relative to the callback, so that it holds under any base path and cannot lead off the site. */
const returnPage = '../../../../sign-in/provider';

export function oidcRoutes(archive: Archive, kit: Kit, settings: OidcSettings): Router {
  const chosen = providerIn(settings);
  const provider = chosen && createProvider(chosen, kit);
  const signUp = settings.OIDC_SIGN_UP === 'open' ? 'open' : kit.site.signUp;
  const people = createPeople(archive, kit, { ...kit.site, signUp });
  const passes = createPasses(kit, archive.now);
  const { welcome } = createDoor(kit);

  /** A false `Host` gains nothing: the provider takes only the addresses that it has been given. */
  function redirectUriFor(request: Request): string {
    const asked = `${isHttps(request) ? 'https' : 'http'}://${request.get('Host') ?? ''}`;
    const origin = settings.PUBLIC_URL ? new URL(settings.PUBLIC_URL).origin : asked;
    return `${origin}${request.baseUrl}/sessions/oidc/callback`;
  }

  function personIn(request: Request): Person {
    const { person } = passes.read(request);
    if (provider && person) return person;
    throw new ProblemError('forbidden', 'This sign-in has been used, or is too old. Begin again.', {
      reason: 'oidc-stale',
    });
  }

  return routerFor(oidcApi, kit, {
    'GET /sessions/oidc': ({ request }) => ({
      name: chosen?.name ?? null,
      person: passes.read(request).person?.name ?? null,
    }),

    'POST /sessions/oidc/start': async ({ body, request, response }) => {
      if (!provider) throw new ProblemError('not-found', 'This site has no OpenID provider.');
      const visit = { seed: randomUUID(), redirectUri: redirectUriFor(request) };
      const url = await provider.addressFor(visit, body.again ?? false);
      if (!url) {
        throw new ProblemError('service-unavailable', 'The provider cannot be reached just now.', {
          reason: 'oidc-down',
        });
      }
      passes.write(response, { visit });
      return { url };
    },

    // It always redirects, so the address with the code is never a page that a browser goes back to.
    'GET /sessions/oidc/callback': async ({ request, response }) => {
      const { visit } = passes.read(request);
      const answer = new URLSearchParams(/\?.*/s.exec(request.originalUrl)?.[0]);
      const outcome = provider && visit ? await provider.whoIs(visit, answer) : 'oidc-stale';
      const hasFailed = typeof outcome === 'string';
      if (!hasFailed) passes.write(response, { person: outcome });
      response.location(hasFailed ? `${returnPage}?fault=${outcome}` : returnPage).end();
    },

    'POST /sessions/oidc': async ({ identity, body, request, response }) => {
      const session = await people.signIn(personIn(request), body, identity);
      if (!session) return { session };
      // An answer that is lost leaves the pass in the browser, for the repeat.
      passes.clear(response);
      return { session: await welcome(response, session) };
    },

    'PUT /accounts/me/oidc': async ({ identity, body, request, response }) => {
      await people.link(identity, body.password, personIn(request));
      passes.clear(response);
    },

    'DELETE /accounts/me/oidc': ({ identity, body }) => people.unlink(identity, body.password),
  });
}
