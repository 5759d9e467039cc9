import { addressOf } from '@reverse-hangman/shared/node/callers';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { pollsApi } from '@reverse-hangman/shared/routes/live';
import type { Router } from 'express';
import type { LiveServer } from './server';

export const pollRoutes = ({ poll }: LiveServer, kit: Kit): Router =>
  routerFor(pollsApi, kit, {
    'POST /live/polls': ({ caller, body, request }) => poll(caller, addressOf(request), body),
  });
