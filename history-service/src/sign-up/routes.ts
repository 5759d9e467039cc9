import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { routerFor } from '@reverse-hangman/shared/node/router';
import { adminSignUpApi } from '@reverse-hangman/shared/routes/admin-sign-up';
import { signUpApi } from '@reverse-hangman/shared/routes/sign-up';
import { Router } from 'express';
import type { AdminParts } from '../admin/parts';
import { adminRouterFor } from '../admin/router';
import { requireSignUp } from './admission';
import { codeBytes, invite, listInvitations, withdraw } from './invitations';

export function signUpRoutes(parts: AdminParts, publicUrl?: string): Router {
  const { archive, kit } = parts;
  /** Only a hash is kept, so a repeated request works its code out again. */
  const codeFor = (request: unknown[]): string =>
    kit.derive(`sign-up invitation ${JSON.stringify(request)}`).toString('hex', 0, codeBytes);

  return Router().use(
    routerFor(signUpApi, kit, {
      async 'POST /accounts/admission'({ body }) {
        await requireSignUp(archive.database, kit.site, body.invitation, archive.now());
      },
    }),
    adminRouterFor(adminSignUpApi, parts, {
      async 'POST /admin/sign-up-invitations'({ caller, identity, body, key, response }) {
        response.set('Cache-Control', 'no-store');
        const code = key === undefined ? undefined : codeFor([identity.sessionId, key, body]);
        const made = await invite(archive, caller.id, body, code);
        return { ...made, link: publicUrl && `${publicUrl}/sign-up?invitation=${made.code}` };
      },
      'GET /admin/sign-up-invitations': ({ query }) =>
        pageByOffset(query, (range) => listInvitations(archive, range)),
      'DELETE /admin/sign-up-invitations/:id': ({ caller, id }) => withdraw(archive, caller.id, id),
    }),
  );
}
