// Puts the parts of friends and blocks together, with their routes.
import type { Block, Friendship } from '@reverse-hangman/shared/contracts/friends';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import { everything, pageByOffset, type Range } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import { routerFor } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { friendsApi } from '@reverse-hangman/shared/routes/friends';
import type { Router } from 'express';
import type { FindPlayer } from '../guests/find-player';
import type { Notices } from '../notices/notices';
import { collectionIn } from '../store/collections';
import type { Store } from '../store/store';
import { createActions } from './actions';
import { createKeeper, type KeeperParts } from './keeper';
import { muting, withdrawMuted } from './muting';
import {
  blockIn,
  friendshipIn,
  lists,
  noTie,
  otherIn,
  pairId,
  pairsSchema,
  relationIn,
} from './pair';
import { followPlayers } from './player-changes';
import { createRows, type ScoresOf } from './rows';

interface Friends {
  routes: Router;
  job: Job;
  onChange: OnChange;
  /** Ends the requests from and to a banned player. */
  onBan: (playerId: string) => Promise<void>;
  /** As `friendsOf`, without those who are banned. */
  shownFriendsOf: (playerId: string) => Promise<Friendship[]>;
  /** For the other features. */
  blocking: {
    /** Whether either has blocked the other. */
    isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
    /** In both directions. */
    blockedWith: (playerId: string) => Promise<Set<string>>;
    /** They drop what a blocked player sends. */
    notices: Notices;
  };
  friendsOf: (playerId: string) => Promise<Friendship[]>;
  blocksOf: (playerId: string) => Promise<Block[]>;
}

interface Parts extends Pick<KeeperParts, 'notices' | 'onBlock' | 'now'> {
  store: Store;
  findPlayer: FindPlayer;
  scoresOf: ScoresOf;
  /** A banned player's friendships are kept, but not shown. */
  isBanned?: (playerId: string) => boolean;
}

export function startFriends(parts: Parts, kit: Kit): Friends {
  const { notices, now } = parts;
  const pairs = collectionIn(parts.store.documents, pairsSchema);
  const keeper = createKeeper({
    pairs,
    notices,
    now,
    logger: kit.logger,
    async onBlock(oneId, otherId) {
      await parts.onBlock(oneId, otherId);
      await withdrawMuted(notices, oneId, otherId);
      await withdrawMuted(notices, otherId, oneId);
    },
  });
  const actions = createActions({ ...kit, ...parts, pairs, keeper });

  const isBlocked = async (oneId: string, otherId: string): Promise<boolean> =>
    (await pairs.load(pairId(oneId, otherId)))?.tie.type === 'blocked';
  const rowsOf = createRows({ ...parts, isBlocked });

  async function blockedWith(playerId: string): Promise<Set<string>> {
    const apart = await pairs.list(lists.apartFrom(playerId), everything);
    return new Set(apart.map((pair) => otherIn(pair, playerId).id));
  }

  const friendsOf = async (id: string, range: Range = everything): Promise<Friendship[]> =>
    (await pairs.list(lists.shownTo(id), range)).flatMap((pair) => friendshipIn(pair, id) ?? []);
  const blocksOf = async (id: string, range: Range = everything): Promise<Block[]> =>
    (await pairs.list(lists.blockedBy(id), range)).flatMap((pair) => blockIn(pair, id) ?? []);

  const isShown = ({ player }: Friendship): boolean => !parts.isBanned?.(player.id);

  const routes = routerFor(friendsApi, kit, {
    async 'GET /friends'({ caller, query }) {
      const { items, next } = await pageByOffset(query, (range) => friendsOf(caller.id, range));
      return { items: await rowsOf(caller.id, items.filter(isShown)), next };
    },
    async 'GET /friends/:id'({ caller, id }) {
      const pair = await pairs.load(pairId(caller.id, id));
      return { status: relationIn(pair?.tie ?? noTie, caller.id) };
    },
    'PUT /friends/:id': ({ caller, id }) => actions.befriend(caller, id),
    'DELETE /friends/:id': ({ caller, id }) => actions.part(caller, id),
    'GET /blocks': ({ caller, query }) =>
      pageByOffset(query, (range) => blocksOf(caller.id, range)),
    'PUT /blocks/:id': ({ caller, id, query }) => actions.block(caller, id, query.name),
    'DELETE /blocks/:id': ({ caller, id }) => actions.unblock(caller, id),
  });

  return {
    routes,
    job: startJob('Tending friendships', 2000, kit.logger, () => keeper.tend()),
    onChange: followPlayers(pairs, keeper),
    async onBan(playerId) {
      for (const { player, status } of await friendsOf(playerId))
        if (status !== 'friend') await keeper.erase(playerId, player.id);
    },
    shownFriendsOf: async (playerId) => (await friendsOf(playerId)).filter(isShown),
    blocking: { isBlocked, blockedWith, notices: muting(notices, isBlocked) },
    friendsOf,
    blocksOf,
  };
}
