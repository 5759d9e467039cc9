import type { Invitation } from '@reverse-hangman/shared/contracts/invitation';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { everything, pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { invitationsApi } from '@reverse-hangman/shared/routes/invitations';
import type { Router } from 'express';
import type { Listed } from '../moderation/moderated';
import { collectionIn } from '../store/collections';
import type { Store } from '../store/store';
import { createAnswering } from './answering';
import { invitationsSchema, lists, present, withdrawn, type StoredInvitation } from './invitation';
import { createInviting, type InvitingParts } from './inviting';
import { createKeeper, noSuchInvitation } from './keeper';
import { moderateInvitations } from './moderation';

interface Invitations {
  routes: Router;
  job: Job;
  onChange: OnChange;
  moderated: Listed;
  /** Withdraws those that are open between the two. */
  onBlock: (oneId: string, otherId: string) => Promise<void>;
  dataOf: (playerId: string) => Promise<Invitation[]>;
}

interface Parts extends Pick<
  InvitingParts,
  'engine' | 'notices' | 'findPlayer' | 'isBlocked' | 'now'
> {
  store: Store;
  blockedWith: (playerId: string) => Promise<Set<string>>;
  publicUrl?: string;
}

function withSuccessor(
  invitation: StoredInvitation,
  id: string,
  successor: Player,
): StoredInvitation {
  const swap = (player: Player): Player => (player.id === id ? successor : player);
  const { from, to, stage } = invitation;
  const next = {
    ...invitation,
    from: swap(from),
    to: to && swap(to),
    stage: stage.status === 'accepted' ? { ...stage, by: swap(stage.by) } : stage,
  };
  if (JSON.stringify(next) === JSON.stringify(invitation)) return invitation;
  return next.from.id === next.to?.id ? withdrawn(next) : next;
}

export function startInvitations(
  { store, blockedWith, publicUrl, ...given }: Parts,
  kit: Kit,
): Invitations {
  const invitations = collectionIn(store.documents, invitationsSchema);
  const stores = { ...given, invitations, games: store.games };
  const keeper = createKeeper(stores);
  const parts = { ...kit, ...stores, keeper };
  const invite = createInviting(parts);
  const { accept, drop } = createAnswering(parts);

  const isCurrent = ({ expiresAt }: StoredInvitation): boolean => expiresAt > given.now();
  const currentIn = async (list: string): Promise<StoredInvitation[]> =>
    (await invitations.list(list, everything)).filter(isCurrent);

  const routes = routerFor(invitationsApi, kit, {
    async 'POST /invitations'({ caller, body, key, request }) {
      const invitation = await invite(caller, body, { key, address: addressOf(request) });
      return present(invitation, caller.id, publicUrl);
    },
    async 'GET /invitations'({ caller, query }) {
      const list = query.open ? lists.public : caller && lists.openOf(caller.id);
      if (list === null)
        throw new ProblemError(
          'unauthenticated',
          'Sign in to see your own, or ask for "open=true".',
        );
      const blocked = caller ? await blockedWith(caller.id) : new Set();
      const { items, next } = await pageByOffset(query, (range) => invitations.list(list, range));
      const shown = items.filter((one) => isCurrent(one) && !blocked.has(one.from.id));
      return { items: shown.map((one) => present(one, caller?.id, publicUrl)), next };
    },
    async 'GET /invitations/:id'({ id, caller }) {
      const invitation = await keeper.load(id);
      if (!invitation) throw noSuchInvitation();
      return present(invitation, caller?.id, publicUrl);
    },
    'POST /invitations/:id/accept': ({ id, caller, key }) => accept(id, caller, key),
    'DELETE /invitations/:id': ({ id, caller }) => drop(id, caller),
  });

  return {
    routes,
    moderated: moderateInvitations(invitations, keeper, given.notices),
    job: startJob('Tending invitations', 2000, kit.logger, () => keeper.tend()),
    async onChange({ playerId, becomes }) {
      for (const { id } of await currentIn(lists.of(playerId))) {
        if (becomes) await keeper.change(id, (one) => withSuccessor(one, playerId, becomes));
        else await keeper.remove(id);
      }
    },
    async onBlock(oneId, otherId) {
      for (const { id, from, to } of await currentIn(lists.openOf(oneId)))
        if (from.id === otherId || to?.id === otherId) await keeper.change(id, withdrawn);
    },
    dataOf: async (playerId) =>
      (await currentIn(lists.of(playerId))).map((one) => present(one, playerId, publicUrl)),
  };
}
