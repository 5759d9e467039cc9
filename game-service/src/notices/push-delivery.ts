// Takes owed pushes to their browsers. A push is claimed in the inbox before it is sent, and struck
// out afterwards, so one replica sends it, and another takes it up if that one dies.
import type { Notice } from '@reverse-hangman/shared/contracts/notice';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { expiryOf, isUnread, noticeIn, type Entry, type OwedPush } from './inbox';
import type { InboxKeeper } from './keeper';

export interface OutgoingPush {
  playerId: string;
  subscriptionId: string;
  notice: Notice;
  /** How many of the player's notices are. */
  unread: number;
  /** When it is no longer worth showing. */
  expiresAt: number;
}

/** `settled`: it was taken, or never will be. `busy`: it was not tried. */
export type PushOutcome = 'settled' | 'failed' | 'busy';

export interface Pusher {
  subscriptionsOf(playerId: string): Promise<string[]>;
  /** It ends well within `claimMs`. */
  push(outgoing: OutgoingPush): Promise<PushOutcome>;
}

interface PushDelivery {
  /** Sends off a player's due pushes, and does not wait for them. It also drops what has expired. */
  attend(playerId: string): Promise<void>;
  /** Resolves when none is under way. */
  rest(): Promise<void>;
}

interface PushDeliveryParts {
  keeper: InboxKeeper;
  pusher: Pusher;
  isOnline: (playerId: string) => Promise<boolean>;
  now: () => number;
  logger: Logger;
}

const claimMs = 15_000;
const busyMs = 5000;
const backOffMs = [10_000, 60_000, 600_000, 3_600_000];
const mostTries = backOffMs.length + 1;

/** Longer than a socket or a poll that has gone still counts as there. */
const onlineWaitMs = 30_000;

/** What becomes of a push that is due. Its tries go up if it is to be sent now. */
function claimed(push: OwedPush, notice: Notice, isOnline: boolean, now: number): OwedPush[] {
  if (push.tries >= mostTries) return [];
  if (isOnline && !push.hasWaited) return [{ ...push, hasWaited: true, dueAt: now + onlineWaitMs }];
  // A screen may be on with nobody at it, and this one costs a game if it is missed.
  if (isOnline && notice.type !== 'time-low') return [];
  return [{ ...push, tries: push.tries + 1, dueAt: now + claimMs }];
}

function after(outcome: PushOutcome, push: OwedPush, now: number): OwedPush[] {
  if (outcome === 'busy') return [{ ...push, tries: push.tries - 1, dueAt: now + busyMs }];
  const waitMs = backOffMs[push.tries - 1];
  return outcome === 'failed' && waitMs ? [{ ...push, dueAt: now + waitMs }] : [];
}

function withOwed(entry: Entry, edit: (push: OwedPush) => OwedPush[]): Entry {
  const owed = entry.owed?.flatMap(edit);
  return { ...entry, owed: owed?.length ? owed : undefined };
}

export function createPushDelivery({
  keeper,
  pusher,
  isOnline,
  now,
  logger,
}: PushDeliveryParts): PushDelivery {
  const underWay = new Set<Promise<void>>();

  async function carry(outgoing: OutgoingPush, claim: OwedPush): Promise<void> {
    const outcome = await pusher.push(outgoing);
    const isOurs = ({ subscriptionId, dueAt, tries }: OwedPush): boolean =>
      subscriptionId === claim.subscriptionId && dueAt === claim.dueAt && tries === claim.tries;
    await keeper.change(outgoing.playerId, (entries) =>
      entries.map((entry) =>
        entry.id === outgoing.notice.id && entry.at === outgoing.notice.at
          ? withOwed(entry, (push) => (isOurs(push) ? after(outcome, push, now()) : [push]))
          : entry,
      ),
    );
  }

  function sendOff(outgoing: OutgoingPush, claim: OwedPush): void {
    const trip = carry(outgoing, claim)
      .catch((error: unknown) => logger.warn({ err: error }, 'A push will be tried again'))
      .finally(() => underWay.delete(trip));
    underWay.add(trip);
  }

  return {
    async attend(playerId) {
      let claims: [OutgoingPush, OwedPush][] = [];
      await keeper.change(playerId, async (entries) => {
        claims = [];
        if (!entries.some(({ owed }) => owed)) return entries;
        const isThere = await isOnline(playerId);
        const unread = entries.filter(isUnread).length;
        return entries.map((entry) =>
          withOwed(entry, (push) => {
            if (push.dueAt > now()) return [push];
            const next = claimed(push, entry, isThere, now());
            const [claim] = next;
            if (claim && claim.tries > push.tries) {
              const about = { notice: noticeIn(entry), unread, expiresAt: expiryOf(entry) };
              claims.push([{ playerId, subscriptionId: push.subscriptionId, ...about }, claim]);
            }
            return next;
          }),
        );
      });
      for (const [outgoing, claim] of claims) sendOff(outgoing, claim);
    },
    async rest() {
      await Promise.all(underWay);
    },
  };
}
