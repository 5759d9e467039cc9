import type { Thing } from '@reverse-hangman/shared/contracts/moderation';
import { everything } from '@reverse-hangman/shared/node/paging';
import { ownedBy, tellOfClosing, type Listed } from '../moderation/moderated';
import type { Notices } from '../notices/notices';
import type { Collection } from '../store/collections';
import { inviteeOf, lists, withdrawn, type StoredInvitation } from './invitation';
import type { Keeper } from './keeper';

function thingOf(invitation: StoredInvitation): Thing {
  const { id, kind, from, stage } = invitation;
  const players = [from, inviteeOf(invitation) ?? []].flat();
  const open = stage.status === 'open';
  return {
    type: 'invitation',
    id,
    kind,
    title: null,
    ...ownedBy(from),
    open,
    closable: open,
    clues: [],
    players,
    count: players.length,
  };
}

export function moderateInvitations(
  invitations: Collection<StoredInvitation>,
  keeper: Keeper,
  notices: Notices,
): Listed {
  async function close(id: string): Promise<void> {
    const invitation = await keeper.load(id);
    if (invitation?.stage.status !== 'open') return;
    await tellOfClosing(notices, [invitation.from.id], 'invitation', id);
    await keeper.change(id, withdrawn);
  }

  return {
    close,
    listPublic: async (range) => (await invitations.list(lists.public, range)).map(thingOf),
    async find(id) {
      const invitation = await keeper.load(id);
      return invitation && thingOf(invitation);
    },
    async onBan(playerId) {
      for (const { id } of await invitations.list(lists.openOf(playerId), everything))
        await close(id);
    },
  };
}
