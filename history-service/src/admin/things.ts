// Rooms, challenges, tournaments, invitations and lists, whichever service holds them.
import { normaliseCode, typeOfCode } from '@reverse-hangman/shared/codes';
import {
  thingRefSchema,
  type Thing,
  type ThingRef,
} from '@reverse-hangman/shared/contracts/moderation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { adminThingsApi } from '@reverse-hangman/shared/routes/admin-moderation';
import type {
  gameThingsInternalApi,
  listThingsInternalApi,
} from '@reverse-hangman/shared/routes/moderation-internal';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import type { Router } from 'express';
import { playerColumns, playerOf } from '../accounts/player';
import { guestWith, takeGuestName } from './guest-names';
import type { AdminParts } from './parts';
import { adminRouterFor, type Acting } from './router';

/** The site may itself lie under a path, so the last such part counts. */
const idInLink = /.*\/(?:rooms|c|t|i|lists)\/([\w-]+)/;

/** What a code, an id or a link stands for. Each type's has a shape of its own. */
function refIn(text: string): ThingRef | undefined {
  const id = idInLink.exec(text)?.[1] ?? text;
  const code = normaliseCode(id);
  const type = typeOfCode(code);
  const ref = type ? { type, id: code } : { type: isUploadId(id) ? 'list' : 'invitation', id };
  return thingRefSchema.safeParse(ref).data;
}

async function ask(
  parts: AdminParts,
  to: 'find' | 'close',
  { type, id }: ThingRef,
): Promise<Thing | null> {
  const body = { type, id };
  const { thing } = await (type === 'list'
    ? parts.words<typeof listThingsInternalApi>()(`POST /lists/${to}`, { body })
    : parts.games<typeof gameThingsInternalApi>()(`POST /things/${to}`, { body }));
  return thing;
}

export async function playerWith(
  { archive: { database } }: AdminParts,
  id: string,
): Promise<Player | null> {
  const account = await database.account.findUnique({ where: { id }, select: playerColumns });
  return account ? playerOf(account) : guestWith(database, id);
}

/** Word-service knows an owner by id alone. */
const withOwner = async (parts: AdminParts, thing: Thing): Promise<Thing> => ({
  ...thing,
  owner: thing.owner ?? (await playerWith(parts, thing.ownerId)),
});

export async function findThing(parts: AdminParts, ref: ThingRef): Promise<Thing | null> {
  const thing = await ask(parts, 'find', ref);
  return thing && withOwner(parts, thing);
}

/** It is safe to repeat, and does nothing for a thing that has gone. */
export async function closeThing(
  parts: AdminParts,
  { type, id }: ThingRef,
  log: Acting['log'],
): Promise<void> {
  const thing = await ask(parts, 'close', { type, id });
  if (!thing) return;
  const { owner, ownerId, title } = await withOwner(parts, thing);
  await log(`close-${type}`, {
    text: [owner?.guest && owner.name, title].filter(Boolean).join(' · '),
    accountId: owner?.guest === false ? ownerId : undefined,
    key: `close ${type} ${thing.id}`,
  });
  if (type !== 'list') return;
  // The list has gone, whether or not its owner can be told just now.
  await parts
    .games<typeof gameThingsInternalApi>()('POST /players/:id/removed-lists', {
      id: ownerId,
      body: { listId: id },
    })
    .catch((error: unknown) =>
      parts.kit.logger.warn({ err: error }, "A list's owner was not told"),
    );
}

export const thingRoutes = (parts: AdminParts): Router =>
  adminRouterFor(adminThingsApi, parts, {
    'GET /admin/things': ({ query }) =>
      parts.games<typeof gameThingsInternalApi>()('GET /things', { query }),
    async 'POST /admin/things/find'({ body }) {
      const ref = refIn(body.text);
      const thing = ref && (await findThing(parts, ref));
      if (!thing) throw new ProblemError('not-found', 'Nothing has this code or id.');
      return thing;
    },
    'POST /admin/things/close': ({ body, log }) => closeThing(parts, body, log),
    'DELETE /admin/guests/:id/name': ({ id, log }) => takeGuestName(parts, id, log),
  });
