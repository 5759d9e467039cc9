import { rankedKinds } from '@reverse-hangman/shared/games/ranked';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import type { Engine } from '../engine/engine';
import type { Random } from '../games/random';
import type { Channel, Presence } from '../live/hub';
import type { AwakeSince } from '../live/uptime';
import type { GameStore } from '../store/store';
import type { Swap, Ticket, Tickets, Waiting } from './tickets';

const startingRange = 100;
const wideningPerSecond = 20;

/** How far from their own rating a player will be paired. */
const rangeOf = ({ since }: Ticket, now: number): number =>
  startingRange + (wideningPerSecond * (now - since)) / 1000;

/**
 * Pairs the closest ratings first, as long as the one who has waited longer accepts the gap. Two who
 * are kept apart each look past the other.
 */
export function pairUp<Waiting extends Ticket>(
  tickets: readonly Waiting[],
  now: number,
  areApart: (one: Waiting, other: Waiting) => boolean = () => false,
): [Waiting, Waiting][] {
  const byRating = tickets.toSorted((a, b) => a.rating - b.rating);
  const gapOf = ([lower, higher]: [Waiting, Waiting]): number => higher.rating - lower.rating;

  function nearest(ticket: Waiting, index: number, step: 1 | -1): [Waiting, Waiting][] {
    const other = byRating[index + step];
    if (!other) return [];
    if (areApart(ticket, other)) return nearest(ticket, index + step, step);
    return [step === 1 ? [ticket, other] : [other, ticket]];
  }

  const neighbours = byRating
    .flatMap((ticket, index) => [...nearest(ticket, index, -1), ...nearest(ticket, index, 1)])
    .filter((pair) => pair.some((ticket) => gapOf(pair) <= rangeOf(ticket, now)))
    .sort((a, b) => gapOf(a) - gapOf(b));

  const paired = new Set<Waiting>();
  return neighbours.filter((pair) => {
    if (pair.some((ticket) => paired.has(ticket))) return false;
    for (const ticket of pair) paired.add(ticket);
    return true;
  });
}

/** Published under a player's id when their status is worth reading again. */
export type QueueEvent = 'changed' | 'dropped';

export interface PairerParts {
  store: GameStore;
  tickets: Tickets;
  engine: Engine;
  events: Channel<QueueEvent>;
  /** Under a player's id: whether they have a socket open on the queue. */
  presence: Presence;
  hasEnded: (identity: Identity) => boolean;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
  awakeSince: AwakeSince;
  random: Random;
  now: () => number;
}

const goneAfterMs = 15_000;
const offerComputerAfterMs = 20_000;

/** Outlasts the time-outs of word-service and the store, so only a dead pairer's hold runs out. */
const holdMs = 12_000;

/** A sign of life is not worth a write if there was one just now. */
export const isSeenLately = ({ seenAt }: Waiting, now: number): boolean => now - seenAt < 2000;

/** Gives one round of pairing. */
export function createPairer(parts: PairerParts): () => Promise<void> {
  const { store, tickets, engine, events, presence, hasEnded, awakeSince, random, now } = parts;

  async function broughtUpToDate(ticket: Waiting, awake: number): Promise<Waiting | null> {
    const { id } = ticket.player;
    const isSeenNow = !isSeenLately(ticket, now()) && (await presence.at(id)).length > 0;
    const seenAt = isSeenNow ? now() : ticket.seenAt;
    const isGone = now() - Math.max(seenAt, awake) > goneAfterMs;
    if (isGone || hasEnded(ticket) || (await store.onlineGameOf(id))) return null;

    const offerComputer = now() - ticket.since >= offerComputerAfterMs;
    return isSeenNow || offerComputer !== ticket.offerComputer
      ? { ...ticket, seenAt, offerComputer }
      : ticket;
  }

  /** Gives the ticket if it can be paired. */
  async function lookAfter(before: Waiting, awake: number): Promise<Waiting[]> {
    if (before.heldUntil > now()) return [];
    const { id } = before.player;
    const after = await broughtUpToDate(before, awake);
    if (after !== before && !(await tickets.swap([id, before, after]))) return [];
    if (after?.offerComputer !== before.offerComputer)
      events.publish(id, after ? 'changed' : 'dropped');
    return after && now() - after.seenAt <= goneAfterMs ? [after] : [];
  }

  /** Only those who would be paired are asked about, so that waiting costs no reads. */
  async function pairsAmong(
    waiting: Waiting[],
    apart = new Set<string>(),
  ): Promise<[Waiting, Waiting][]> {
    const keyOf = (...two: Waiting[]): string =>
      two
        .map(({ player }) => player.id)
        .sort()
        .join(' ');
    const pairs = pairUp(waiting, now(), (one, other) => apart.has(keyOf(one, other)));
    const known = apart.size;
    await Promise.all(
      pairs.map(async ([one, other]) => {
        if (await parts.isBlocked(one.player.id, other.player.id)) apart.add(keyOf(one, other));
      }),
    );
    return apart.size > known ? pairsAmong(waiting, apart) : pairs;
  }

  async function match(pair: [Waiting, Waiting]): Promise<void> {
    const heldUntil = now() + holdMs;
    const held = (ticket: Waiting): Waiting => ({ ...ticket, heldUntil });
    const hold = (ticket: Waiting): Swap => [ticket.player.id, ticket, held(ticket)];
    if (!(await tickets.swap(...pair.map(hold)))) return;

    const byLot = random() < 0.5 ? pair : pair.toReversed();
    try {
      await engine.start({
        kind: pair[0].kind,
        settings: {},
        opponent: 'online',
        origin: { type: 'queue', id: pair[0].kind },
        ranked: true,
        listed: true,
        seats: byLot.map(({ player }) => ({ players: [player], computer: null })),
      });
    } catch (error) {
      for (const ticket of pair) await tickets.swap([ticket.player.id, held(ticket), ticket]);
      throw error;
    }
    for (const ticket of pair) {
      await tickets.swap([ticket.player.id, held(ticket), null]);
      events.publish(ticket.player.id, 'changed');
    }
  }

  return async () => {
    const awake = await awakeSince();
    if ((await tickets.count()) === 0 || !(await tickets.isPairer())) return;
    const looked = await Promise.all((await tickets.all()).map((one) => lookAfter(one, awake)));
    const pairs = await Promise.all(
      rankedKinds.map((kind) => pairsAmong(looked.flat().filter((ticket) => ticket.kind === kind))),
    );
    const failure = (await Promise.allSettled(pairs.flat().map(match))).find(
      (one) => one.status === 'rejected',
    );
    if (failure) throw failure.reason;
  };
}
