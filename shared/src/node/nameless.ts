// A guest's name is in their token, so one that an admin has taken away is replaced as that is read.
import { createHash } from 'node:crypto';
import type { Player } from '../contracts/player';

/** Among the revocations it ends no token. */
export const namelessKey = (guestId: string): string => `nameless ${guestId}`;

export function namelessGuest(id: string): Player {
  const number = 1000 + (createHash('sha256').update(id).digest().readUInt32BE() % 9000);
  return { id, name: `Guest ${number}`, guest: true };
}
