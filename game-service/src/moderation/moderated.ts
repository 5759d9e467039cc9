import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Range } from '@reverse-hangman/shared/node/paging';
import type { ThingType } from '@reverse-hangman/shared/things';
import type { Notices } from '../notices/notices';

/** What a feature lets an admin do to its things. All of it is safe to repeat. */
export interface Moderated {
  find(id: string): Promise<Thing | null>;
  /** For good. Its texts go, its results stay, and those who take part are told. */
  close(id: string): Promise<void>;
  /** Closes what the player has offered to others, and takes them out of the rest. */
  onBan(playerId: string): Promise<void>;
}

export interface Listed extends Moderated {
  listPublic(range: Range): Promise<Thing[]>;
}

export const ownedBy = (owner: Player): Pick<Thing, 'owner' | 'ownerId'> => ({
  owner,
  ownerId: owner.id,
});

/** It comes before the closing, after which a repeat would no longer know whom to tell. */
export async function tellOfClosing(
  notices: Notices,
  playerIds: string[],
  thing: ThingType,
  thingId: string,
): Promise<void> {
  for (const playerId of new Set(playerIds))
    await notices.send(playerId, { type: 'closed', id: `closed-${thingId}`, thing, thingId });
}
