import { randomInt, randomUUID } from 'node:crypto';
import { newGuestSchema, type Session } from '@reverse-hangman/shared/contracts/player';
import { jsonBody, parse } from '@reverse-hangman/shared/node/input';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { Router } from 'express';

const newGuestsPerMinute = 120;

/** A guest is nothing but a signed token: nothing is stored until they play. */
export const guestRoutes = ({ tokens, rateLimit }: Kit): Router =>
  Router().post('/guests', rateLimit(newGuestsPerMinute), jsonBody(), async (request, response) => {
    const { name = `Guest ${randomInt(1000, 10_000)}` } = parse(newGuestSchema, request.body);
    const player = { id: randomUUID(), name };
    const session: Session = { token: await tokens.forPlayer(player), player };
    response.status(201).json(session);
  });
