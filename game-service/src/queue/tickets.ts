import { isDeepStrictEqual } from 'node:util';
import type { RankedKind } from '@reverse-hangman/shared/games/ranked';
import type { Identity } from '@reverse-hangman/shared/node/tokens';
import type { Ticket } from './pairing';

export interface Waiting extends Ticket, Identity {
  kind: RankedKind;
  seenAt: number;
  offerComputer: boolean;
  /** While their game is being made, nobody else may touch the ticket until this time. */
  heldUntil: number;
}

/** Null stands for no ticket. */
export type Swap = [playerId: string, before: Waiting | null, after: Waiting | null];

/** The tickets of all who wait, one for each player. */
export interface Tickets {
  of(playerId: string): Promise<Waiting | null>;
  all(): Promise<Waiting[]>;
  count(): Promise<number>;
  /** Compare and set: false, with nothing changed, unless each ticket is as it was read. */
  swap(...swaps: Swap[]): Promise<boolean>;
  /** Whether the pairing is this replica's job. It stays so for as long as it keeps asking. */
  isPairer(): Promise<boolean>;
}

/** For a server of one process. After a restart, players join again. */
export function ticketsInMemory(): Tickets {
  const tickets = new Map<string, Waiting>();
  return {
    of: (playerId) => Promise.resolve(tickets.get(playerId) ?? null),
    all: () => Promise.resolve([...tickets.values()]),
    count: () => Promise.resolve(tickets.size),
    swap(...swaps) {
      if (!swaps.every(([id, before]) => isDeepStrictEqual(tickets.get(id) ?? null, before)))
        return Promise.resolve(false);
      for (const [id, , after] of swaps) {
        if (after) tickets.set(id, after);
        else tickets.delete(id);
      }
      return Promise.resolve(true);
    },
    isPairer: () => Promise.resolve(true),
  };
}
