// Web Push: the site's keys, the browsers' subscriptions, and the sending. The inbox decides what
// is pushed, and when.
import type { Subscription } from '@reverse-hangman/shared/contracts/push';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { pushApi } from '@reverse-hangman/shared/routes/notices';
import type { Router } from 'express';
import type { Pusher } from '../notices/push-delivery';
import type { Documents } from '../store/collections';
import { siteKeys } from './keys';
import { messageWriter } from './message';
import { createSender } from './sender';
import { keepSubscriptions } from './subscriptions';

interface PushParts {
  documents: Documents;
  now: () => number;
  /** The origins in PUSH_HOSTS. */
  namedHosts: string[];
  publicUrl: string | undefined;
  texts?: URL;
  timeoutMs?: number;
}

interface Push extends Pusher {
  routes: Router;
  dataOf: (playerId: string) => Promise<Subscription[]>;
  onChange: OnChange;
  /** To stop it also ends the requests that are under way. Their pushes stay owed. */
  job: Job;
}

/** The build puts the texts beside the bundled code. */
const builtTexts = new URL('texts/', import.meta.url);

/** The services take only an https or a mailto address. */
const subjectOf = (publicUrl: string | undefined): string =>
  publicUrl?.startsWith('https:') && new URL(publicUrl).hostname !== 'localhost'
    ? publicUrl
    : 'mailto:nobody@reverse-hangman.invalid';

export function startPush(parts: PushParts, kit: Kit): Push {
  const { documents, now, namedHosts, texts = builtTexts, timeoutMs = 8000 } = parts;
  const { logger, tokens } = kit;
  const keys = siteKeys(documents);
  const subscriptions = keepSubscriptions(documents, tokens, namedHosts, now);
  const sender = createSender({
    subscriptions,
    keys,
    write: messageWriter(texts, kit.site.name),
    namedHosts,
    subject: subjectOf(parts.publicUrl),
    timeoutMs,
    now,
    logger,
  });
  const expiring = startJob('Dropping old push subscriptions', 3_600_000, logger, () =>
    subscriptions.dropExpired(),
  );

  return {
    push: sender.push,
    subscriptionsOf: async (playerId) => (await subscriptions.of(playerId)).map(({ id }) => id),
    dataOf: (playerId) => subscriptions.of(playerId),
    onChange: ({ playerId, becomes }) => subscriptions.prune(playerId, becomes?.id !== playerId),
    routes: routerFor(pushApi, kit, {
      'GET /push/key': async () => ({ publicKey: (await keys()).publicKey }),
      'POST /push/subscriptions': ({ identity, body }) => subscriptions.add(identity, body),
      'DELETE /push/subscriptions/:id': ({ caller, id }) => subscriptions.remove(caller.id, id),
    }),
    job: {
      wake: expiring.wake,
      stop() {
        sender.abort();
        return expiring.stop();
      },
    },
  };
}
