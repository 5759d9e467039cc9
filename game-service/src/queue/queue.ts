import type { GameKind } from '@reverse-hangman/shared/contracts/games/registry';
import type { QueueStatus } from '@reverse-hangman/shared/contracts/queue';
import { rankedKinds, type RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import { requireFree } from '../engine/one-game';
import type { Referee } from '../engine/referee';
import type { Random } from '../games/random';
import type { Channel } from '../live/channel';
import type { Presence } from '../live/presence';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore } from '../store/store';
import { pairUp, type Ticket } from './pairing';

/** Who waits for a ranked game. It is not stored: after a restart, players join again. */
export interface Queue {
  join(identity: Identity, kind: RankedKind): Promise<QueueStatus>;
  /** Asking is also a sign of life. */
  status(playerId: string): Promise<QueueStatus>;
  leave(playerId: string): Promise<QueueStatus>;
  /** Drops those who have gone, and pairs the rest as far as they can be. */
  tick(): Promise<void>;
}

export interface QueueParts {
  store: GameStore;
  referee: Referee;
  ratingOf: (playerId: string, kind: RankedKind) => Promise<number>;
  /** Gets a player's status under their id. */
  events: Channel<QueueStatus>;
  /** Under a player's id: whether they have a socket open on the queue. */
  presence: Presence;
  hasEnded: (identity: Identity) => boolean;
  random: Random;
  now: () => number;
}

interface Waiting extends Ticket, Identity {
  kind: GameKind;
  seenAt: number;
  offerComputer: boolean;
}

const goneAfterMs = 15_000;
const offerComputerAfterMs = 20_000;

export function createQueue({
  store,
  referee,
  ratingOf,
  events,
  presence,
  hasEnded,
  random,
  now,
}: QueueParts): Queue {
  const waiting = new Map<string, Waiting>();

  /**
   * Each player's requests wait in a line of their own, so that a cancellation cannot overtake a
   * join. It then waits for the pairing, so that nobody is told it worked while their game is made.
   */
  const inOrder = oneAtATime();

  async function statusOf(playerId: string): Promise<QueueStatus> {
    const ticket = waiting.get(playerId);
    const game = await store.onlineGameOf(playerId);
    if (game?.venue?.ranked) return { status: 'matched', gameId: game.id, offerComputer: false };
    return {
      status: ticket ? 'waiting' : 'idle',
      gameId: null,
      offerComputer: ticket?.offerComputer ?? false,
    };
  }

  async function announce(playerId: string): Promise<QueueStatus> {
    const status = await statusOf(playerId);
    events.publish(playerId, status);
    return status;
  }

  function drop(playerId: string): Promise<QueueStatus> {
    waiting.delete(playerId);
    return announce(playerId);
  }

  async function lookAfter(ticket: Waiting): Promise<void> {
    const { id } = ticket.player;
    if ((await presence.at(id)).length > 0) ticket.seenAt = now();
    if (now() - ticket.seenAt > goneAfterMs || hasEnded(ticket) || (await store.onlineGameOf(id))) {
      await drop(id);
    } else if (!ticket.offerComputer && now() - ticket.since >= offerComputerAfterMs) {
      ticket.offerComputer = true;
      await announce(id);
    }
  }

  async function match(pair: [Waiting, Waiting]): Promise<void> {
    const byLot = random() < 0.5 ? pair : pair.toReversed();
    await referee.start({
      kind: pair[0].kind,
      settings: {},
      opponent: 'online',
      venue: { roomCode: null, ranked: true, listed: true },
      seats: byLot.map(({ player }) => ({ players: [player], computer: null })),
    });
    for (const { player } of pair) await drop(player.id);
  }

  async function tick(): Promise<void> {
    for (const ticket of waiting.values()) await lookAfter(ticket);
    const pairs = rankedKinds.flatMap((kind) =>
      pairUp(
        [...waiting.values()].filter((ticket) => ticket.kind === kind),
        now(),
      ),
    );
    const failure = (await Promise.allSettled(pairs.map(match))).find(
      (one) => one.status === 'rejected',
    );
    if (failure) throw failure.reason;
  }

  async function join(identity: Identity, kind: RankedKind): Promise<QueueStatus> {
    const { player } = identity;
    await requireFree(store, player);
    const rating = await ratingOf(player.id, kind);
    const earlier = waiting.get(player.id);
    const wait = earlier?.kind === kind ? earlier : { since: now(), offerComputer: false };
    waiting.set(player.id, { ...wait, ...identity, kind, rating, seenAt: now() });
    return announce(player.id);
  }

  return {
    join: (identity, kind) => inOrder(identity.player.id, () => join(identity, kind)),
    status(playerId) {
      const ticket = waiting.get(playerId);
      if (ticket) ticket.seenAt = now();
      return statusOf(playerId);
    },
    leave: (playerId) => inOrder(playerId, () => inOrder('pairing', () => drop(playerId))),
    tick: () => inOrder('pairing', tick),
  };
}
