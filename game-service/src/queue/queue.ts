import { setTimeout as sleep } from 'node:timers/promises';
import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { requireFree } from '../engine/seats';
import { oneAtATime } from '../one-at-a-time';
import { createPairer, isSeenLately, type PairerParts } from './pairing';
import { createPauses } from './pauses';
import type { Waiting } from './tickets';

/** Who waits for a ranked game. */
export interface Queue {
  join(identity: Identity, kind: RankedKind): Promise<QueueStatus>;
  /** Asking is also a sign of life. */
  status(playerId: string): Promise<QueueStatus>;
  /** It waits for a game that is being made, so whoever is told `idle` is not matched. */
  leave(playerId: string): Promise<QueueStatus>;
  /** If that pauses the player, they lose a place that they have taken since. */
  noteCallOff(playerId: string, gameId: string): Promise<void>;
  /** Drops those who have gone, and pairs the rest as far as they can be. */
  tick(): Promise<void>;
}

export interface QueueParts extends PairerParts {
  counters: Counters;
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
}

const lookAgainMs = 25;

const paused = (seconds: number): ProblemError =>
  new ProblemError(
    'rate-limited',
    `You have left several ranked games before they got going. You can join the queue again in ${Math.ceil(seconds / 60)} min.`,
    { retryAfterSeconds: seconds },
  );

export function createQueue(parts: QueueParts): Queue {
  const { store, tickets, ratingOf, events, now } = parts;
  const pauses = createPauses(parts.counters);

  /** Each player's requests wait in a line of their own, so that a cancellation cannot overtake a join. */
  const inOrder = oneAtATime();

  /** The ticket is read first, since a game is stored before its tickets are taken away. */
  async function statusWith(playerId: string, ticket: Waiting | null): Promise<QueueStatus> {
    const game = await store.onlineGameOf(playerId);
    const plain = { kind: null, gameId: null, offerComputer: false, pausedSeconds: 0 };
    if (game?.origin?.type === 'queue') {
      const kind = rankedKinds.find((one) => one === game.kind) ?? null;
      return { ...plain, status: 'matched', kind, gameId: game.id };
    }
    return ticket
      ? { ...plain, status: 'waiting', kind: ticket.kind, offerComputer: ticket.offerComputer }
      : { ...plain, status: 'idle', pausedSeconds: await pauses.secondsLeft(playerId) };
  }

  async function change(
    playerId: string,
    edit: (ticket: Waiting | null) => Promise<Waiting | null> | null,
  ): Promise<QueueStatus> {
    for (;;) {
      const before = await tickets.of(playerId);
      if (before && before.heldUntil > now()) {
        await sleep(lookAgainMs);
        continue;
      }
      const after = await edit(before);
      if (await tickets.swap([playerId, before, after])) {
        events.publish(playerId, after ? 'changed' : 'dropped');
        return statusWith(playerId, after);
      }
    }
  }

  async function join(identity: Identity, kind: RankedKind): Promise<QueueStatus> {
    const { player } = identity;
    if (player.bot)
      throw new ProblemError('forbidden', 'The queue is for people. A bot plays by invitation.');
    let rating: number | undefined;
    return change(player.id, async (earlier) => {
      await requireFree(store, player);
      const seconds = await pauses.secondsLeft(player.id);
      if (seconds > 0) throw paused(seconds);
      rating ??= await ratingOf(player.id, kind);
      const wait = earlier?.kind === kind ? earlier : { since: now(), offerComputer: false };
      return { ...wait, ...identity, kind, rating, seenAt: now(), heldUntil: 0 };
    });
  }

  const leave: Queue['leave'] = (playerId) => inOrder(playerId, () => change(playerId, () => null));

  return {
    join: (identity, kind) => inOrder(identity.player.id, () => join(identity, kind)),
    async status(playerId) {
      const ticket = await tickets.of(playerId);
      if (ticket && ticket.heldUntil <= now() && !isSeenLately(ticket, now()))
        await tickets.swap([playerId, ticket, { ...ticket, seenAt: now() }]);
      return statusWith(playerId, ticket);
    },
    leave,
    async noteCallOff(playerId, gameId) {
      await pauses.noteCallOff(playerId, gameId);
      if ((await pauses.secondsLeft(playerId)) > 0) await leave(playerId);
    },
    tick: createPairer(parts),
  };
}
