// A line to each player, from any module on any replica. Notices are stored, so a player who
// polls or reconnects learns the same as one whose socket watches `me`.
import type { Notice, ReadMarks } from '@reverse-hangman/shared/contracts/notice';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { noticesApi } from '@reverse-hangman/shared/routes/notices';
import type { Router } from 'express';
import type { DowntimeMs } from '../engine/slow-clock';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { Documents } from '../store/collections';
import { createPushDelivery, type Pusher } from './push-delivery';
import { noticeFeed } from './feed';
import {
  isRepeatOf,
  isUnread,
  merged,
  noticesIn,
  repeated,
  withDismissed,
  withRead,
  withSender,
  withTrueDeadline,
  type Entry,
  type NewNotice,
} from './inbox';
import { keepInboxes } from './keeper';

export type { NewNotice };

export interface Notices {
  /**
   * Safe to repeat: while the player's inbox holds this id, even as read or dismissed, it only
   * brings the fields up to date. It counts as new after a `withdraw`, with another type, or with
   * another `occasion`, such as a game's next turn.
   */
  send(playerId: string, notice: NewNotice, occasion?: string): Promise<void>;
  withdraw(playerId: string, id: string): Promise<void>;
  /** The newest first. */
  of(playerId: string): Promise<Notice[]>;
  /** Whether they watch `me`, by socket or by poll, on any replica. */
  isOnline(playerId: string): Promise<boolean>;
}

interface Inboxes extends Notices {
  markRead(playerId: string, marks: ReadMarks): Promise<void>;
  dismiss(playerId: string, id: string): Promise<void>;
  dataOf: (playerId: string) => Promise<Notice[]>;
  feed: Feed;
  onChange: OnChange;
  /** Drops old notices, and sends the pushes that are due. */
  expiring: Job;
}

const inboxesAtOnce = 20;

const noPusher: Pusher = {
  subscriptionsOf: () => Promise.resolve([]),
  push: () => Promise.resolve('settled'),
};

const noDowntime: DowntimeMs = () => Promise.resolve(0);

export function startNotices(
  documents: Documents,
  hub: Pick<Hub, 'channel' | 'presence'>,
  now: () => number,
  logger: Logger,
  { pusher = noPusher, downtimeMs = noDowntime }: { pusher?: Pusher; downtimeMs?: DowntimeMs } = {},
): Inboxes {
  const changes = hub.channel<'changed'>('notices', () => Promise.resolve(['changed']));
  const presence = hub.presence('notices');
  const keeper = keepInboxes(documents, now, (playerId) => changes.publish(playerId, 'changed'));

  async function of(playerId: string): Promise<Notice[]> {
    const entries = await keeper.load(playerId);
    return noticesIn(await Promise.all(entries.map((one) => withTrueDeadline(one, downtimeMs))));
  }
  const isOnline = async (playerId: string): Promise<boolean> =>
    (await presence.at(playerId)).includes(playerId);
  const delivery = createPushDelivery({ keeper, pusher, isOnline, now, logger });

  async function attend(playerId: string): Promise<void> {
    await delivery.attend(playerId);
    await keeper.removeIfEmpty(playerId);
  }
  const attending = startJob('Pushing and dropping notices', 1000, logger, async (stopping) => {
    const due = await keeper.due();
    while (due.length > 0 && !stopping.aborted)
      await Promise.all(due.splice(0, inboxesAtOnce).map(attend));
  });

  async function owedFor(playerId: string, held: Entry | undefined): Promise<Entry['owed']> {
    // A class that plays its homework makes one push, until its teacher has looked.
    if (held?.type === 'challenge-played' && isUnread(held)) return held.owed;
    const ids = await pusher.subscriptionsOf(playerId);
    if (ids.length === 0) return undefined;
    return ids.map((subscriptionId) => ({ subscriptionId, dueAt: now(), tries: 0 }));
  }

  async function send(playerId: string, notice: NewNotice, occasion?: string): Promise<void> {
    let owed: Entry['owed'];
    await keeper.change(playerId, async (entries) => {
      const held = entries.find(({ id }) => id === notice.id);
      if (held && isRepeatOf(held, notice, occasion))
        return entries.map((entry) => (entry === held ? repeated(held, notice) : entry));
      owed = await owedFor(playerId, held);
      const at = new Date(now()).toISOString();
      return [{ ...notice, at, occasion, owed }, ...entries.filter((entry) => entry !== held)];
    });
    if (owed) attending.wake();
  }

  return {
    send,
    withdraw: (playerId, id) =>
      keeper.change(playerId, (entries) => entries.filter((entry) => entry.id !== id)),
    markRead: (playerId, marks) => keeper.change(playerId, (entries) => withRead(entries, marks)),
    dismiss: (playerId, id) => keeper.change(playerId, (entries) => withDismissed(entries, id)),
    of,
    dataOf: of,
    isOnline,
    feed: noticeFeed(of, changes, presence),
    async onChange({ playerId, becomes }) {
      for (const readerId of await keeper.readersOf(playerId))
        await keeper.change(readerId, (entries) => withSender(entries, playerId, becomes));
      if (becomes?.id === playerId) return;
      const inherited = await keeper.load(playerId);
      if (becomes) await keeper.change(becomes.id, (own) => merged(own, inherited));
      await keeper.change(playerId, () => []);
    },
    expiring: { wake: attending.wake, stop: () => attending.stop().then(() => delivery.rest()) },
  };
}

export const noticeRoutes = (notices: Inboxes, kit: Kit): Router =>
  routerFor(noticesApi, kit, {
    'GET /notices': async ({ caller }) => ({ items: await notices.of(caller.id) }),
    'POST /notices/read': ({ caller, body }) => notices.markRead(caller.id, body),
    'DELETE /notices/:id': ({ caller, id }) => notices.dismiss(caller.id, id),
  });
