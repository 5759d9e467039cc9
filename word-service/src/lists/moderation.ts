// Uploaded lists as an admin finds and removes them.
import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { listThingsInternalApi } from '@reverse-hangman/shared/routes/moderation-internal';
import type { Router } from 'express';
import type { Upload } from './store/upload-store';
import type { Uploads } from './uploads';

/** Without its words, which may be those of somebody's homework. */
const thingOf = ({ id, name, ownerId, wordCount }: Upload): Thing => ({
  type: 'list',
  id,
  kind: null,
  title: name,
  owner: null,
  ownerId,
  open: true,
  closable: true,
  clues: [],
  players: [],
  count: wordCount,
});

export const moderationRoutes = (uploads: Uploads, kit: Kit): Router =>
  routerFor(listThingsInternalApi, kit, {
    async 'POST /lists/find'({ body }) {
      const upload = await uploads.recordOf(body.id);
      return { thing: upload && thingOf(upload) };
    },
    async 'POST /lists/close'({ body }) {
      const upload = await uploads.recordOf(body.id);
      if (upload) await uploads.remove(upload.id, upload.ownerId);
      return { thing: upload && thingOf(upload) };
    },
  });
