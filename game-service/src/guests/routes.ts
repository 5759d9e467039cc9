import { randomUUID } from 'node:crypto';
import {
  guestRenameSchema,
  newGuestSchema,
  type Session,
} from '@reverse-hangman/shared/contracts/player';
import { requireCaller } from '@reverse-hangman/shared/node/callers';
import { requireFitName } from '@reverse-hangman/shared/node/fit-name';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { Router } from 'express';
import { someGuestName } from './names';
import { sessionRoutes } from './session-routes';

const newGuestsPerMinute = 120;

/** A guest is nothing but a signed token: nothing is stored until they play. */
export function guestRoutes(kit: Kit): Router {
  const { tokens, rateLimit } = kit;

  async function sessionFor(id: string, name: string | undefined): Promise<Session> {
    if (name !== undefined) requireFitName(name);
    const player = { id, name: name ?? someGuestName(), guest: true };
    return { token: await tokens.forPlayer(player), player };
  }

  return Router()
    .use(sessionRoutes(kit))
    .post(
      '/guests',
      rateLimit('guests', newGuestsPerMinute),
      jsonBody(),
      async (request, response) => {
        response
          .status(201)
          .json(await sessionFor(randomUUID(), parse(newGuestSchema, request.body).name));
      },
    )
    .patch('/guests/me', jsonBody(), async (request, response) => {
      const { id, guest } = await requireCaller(request, tokens);
      if (!guest) throw new ProblemError('forbidden', 'An account keeps its name.');
      response.json(await sessionFor(id, parse(guestRenameSchema, request.body).name));
    });
}
