// A line to each player, from any module on any replica. Notices are stored, so a player who
// polls or reconnects learns the same as one whose socket watches `me`.
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { noticesApi } from '@reverse-hangman/shared/routes/notices';
import type { Router } from 'express';
import { withUndo, type Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';

export type NewNotice<Each = Notice> = Each extends Notice ? Omit<Each, 'at'> : never;

export interface Notices {
  /** It takes the place of the player's notice with the same id, so it is safe to repeat. */
  send(playerId: string, notice: NewNotice, occasion?: string): Promise<void>;
  /** The same, but it counts as new again. */
  renew(playerId: string, notice: NewNotice): Promise<void>;
  withdraw(playerId: string, id: string): Promise<void>;
  /** The newest first. */
  of(playerId: string): Promise<Notice[]>;
  /** Whether they watch `me`, by socket or by poll, on any replica. */
  isOnline(playerId: string): Promise<boolean>;
}

interface Inbox extends Versioned {
  playerId: string;
  items: Notice[];
}

const keptMs = 60 * 60_000;
const mostKept = 20;

/** A challenge is played over days, and its maker may be away for as long. */
const challengeKeptMs = 30 * 24 * keptMs;

const expiryOf = ({ type, at }: Notice): number =>
  Date.parse(at) +
  (type === 'challenge-played' || type === 'challenge-received' ? challengeKeptMs : keptMs);

const merged = (own: Notice[], others: Notice[]): Notice[] =>
  [...own, ...others.filter((other) => own.every(({ id }) => id !== other.id))].sort(
    (a, b) => Date.parse(b.at) - Date.parse(a.at),
  );

export function startNotices(
  documents: Documents,
  hub: Pick<Hub, 'channel' | 'presence'>,
  now: () => number,
  logger: Logger,
): Notices & { feed: Feed; onChange: OnChange; expiring: Job } {
  const inboxes = collectionIn<Inbox>(documents, {
    name: 'inbox',
    idOf: ({ playerId }) => playerId,
  });
  const changes = hub.channel<'changed'>('notices', () => Promise.resolve(['changed']));
  const presence = hub.presence('notices');

  const currentIn = (inbox: Inbox | null): Notice[] =>
    inbox?.items.filter((notice) => expiryOf(notice) > now()) ?? [];
  const of = async (playerId: string): Promise<Notice[]> => currentIn(await inboxes.load(playerId));

  /** An empty inbox stays for a while: a change under way could mistake a new one's version for its. */
  async function change(playerId: string, edit: (items: Notice[]) => Notice[]): Promise<void> {
    const before = await inboxes.load(playerId);
    const items = edit(currentIn(before)).slice(0, mostKept);
    if (JSON.stringify(items) === JSON.stringify(before?.items ?? [])) return;
    const version = before ? before.version + 1 : 0;
    const wakeAt = items.length > 0 ? Math.min(...items.map(expiryOf)) : now() + keptMs;
    if (await inboxes.save({ format: storedFormat, version, wakeAt, playerId, items }))
      changes.publish(playerId, 'changed');
    else await change(playerId, edit);
  }

  async function expire(playerId: string): Promise<void> {
    const inbox = await inboxes.load(playerId);
    if (inbox?.items.length === 0) await inboxes.remove(inbox);
    else await change(playerId, (current) => current);
  }

  const feed: Feed = (_key, watcher) => {
    const playerId = watcher.player?.id;
    if (playerId === undefined)
      throw new ProblemError('unauthenticated', 'To watch your notices, say hello with a token.');
    const inOrder = oneAtATime();
    let sent: string | undefined;

    // They are read afresh, so that no event that was overtaken can bring back old ones.
    const tell = (): Promise<void> =>
      inOrder(playerId, async () => {
        const items = await of(playerId);
        if (JSON.stringify(items) === sent) return;
        sent = JSON.stringify(items);
        watcher.send({ type: 'notices', items });
      });

    return withUndo(async (onStop) => {
      onStop(await presence.enter(playerId, watcher.id));
      // If the store is away, the channel catches up later.
      onStop(await changes.subscribe(playerId, () => void tell().catch(() => undefined)));
      await tell();
    });
  };

  return {
    send: (playerId, notice) =>
      change(playerId, (items) =>
        items.some(({ id }) => id === notice.id)
          ? items.map((old) => (old.id === notice.id ? { ...notice, at: old.at } : old))
          : [{ ...notice, at: new Date(now()).toISOString() }, ...items],
      ),
    renew: (playerId, notice) =>
      change(playerId, (items) => [
        { ...notice, at: new Date(now()).toISOString() },
        ...items.filter(({ id }) => id !== notice.id),
      ]),
    withdraw: (playerId, id) => change(playerId, (items) => items.filter((one) => one.id !== id)),
    of,
    isOnline: async (playerId) => (await presence.at(playerId)).includes(playerId),
    feed,
    async onChange({ playerId, becomes }) {
      if (becomes?.id === playerId) return;
      const inherited = await of(playerId);
      if (becomes) await change(becomes.id, (own) => merged(own, inherited));
      await change(playerId, () => []);
    },
    expiring: startJob('Dropping old notices', 10_000, logger, async () => {
      await Promise.all((await inboxes.due(now())).map(expire));
    }),
  };
}

export const noticeRoutes = (notices: Notices, kit: Kit): Router =>
  routerFor(noticesApi, kit, {
    'GET /notices': async ({ caller }) => ({ items: await notices.of(caller.id) }),
    'DELETE /notices/:id': ({ caller, id }) => notices.withdraw(caller.id, id),
  });
