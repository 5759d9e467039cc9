// What one player can do about another, and when it is refused.
import type { Block, Friendship } from '@reverse-hangman/shared/contracts/friends';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { limits } from '@reverse-hangman/shared/limits';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { FindPlayer } from '../guests/find-player';
import { oneAtATime } from '../one-at-a-time';
import type { Keeper, KeeperParts } from './keeper';
import {
  blockIn,
  friendshipIn,
  lists,
  noTie,
  otherIn,
  relationIn,
  withBlock,
  withoutBlock,
  type Pair,
} from './pair';

/** Each is safe to repeat. */
interface Actions {
  /** Asks, or accepts if the other has asked. */
  befriend(caller: Player, otherId: string): Promise<Friendship>;
  /** Ends a friendship or a request, from either side. */
  part(caller: Player, otherId: string): Promise<void>;
  /** A guest is listed under `knownAs`, which only the caller sees. */
  block(caller: Player, otherId: string, knownAs?: string): Promise<Block>;
  unblock(caller: Player, otherId: string): Promise<void>;
}

interface ActionsParts
  extends Pick<KeeperParts, 'pairs' | 'now'>, Pick<Kit, 'counters' | 'rateLimited'> {
  keeper: Keeper;
  findPlayer: FindPlayer;
}

const hourMs = 3_600_000;

const forbidden = (detail: string): ProblemError => new ProblemError('forbidden', detail);

export function createActions(parts: ActionsParts): Actions {
  const { pairs, keeper, findPlayer, counters, rateLimited, now } = parts;
  const requests = createThrottle(
    counters,
    'friend requests',
    limits.friendRequestsPerHour,
    hourMs,
  );
  const requestsToOne = createThrottle(
    counters,
    'friend requests to this player',
    limits.friendRequestsPerPairPerDay,
    dayMs,
  );
  const blocks = createThrottle(counters, 'blocks', limits.blocksPerHour, hourMs);
  const inOrder = oneAtATime();

  const isFull = async (list: string, most: number): Promise<boolean> =>
    (await pairs.list(list, { skip: most - 1, take: 1 })).length > 0;

  /** A caller's additions wait for each other, so that together they keep to a limit. */
  async function add<Shown>(
    caller: Player,
    otherId: string,
    show: (pair: Pair, playerId: string) => Shown | null,
    edit: (pair: Pair | null) => Promise<Pair>,
  ): Promise<Shown> {
    if (otherId === caller.id) throw new ProblemError('invalid-request', 'id: is you.');
    const pair = await inOrder(caller.id, () => keeper.change(caller.id, otherId, edit));
    const shown = show(pair, caller.id);
    if (shown === null) throw new Error('A pair lacks what was just added to it.');
    return shown;
  }

  async function ask(caller: Player, otherId: string): Promise<Pair> {
    const other = await findPlayer(otherId, caller.id);
    if (other.guest) throw forbidden('Friends are between accounts, and this is a guest.');
    if (await isFull(lists.waitingFor(otherId), limits.friendRequestsWaiting))
      throw forbidden('This player has too many requests to answer. Try again later.');
    if (rateLimited) {
      await requestsToOne.take(`${caller.id} ${otherId}`);
      await requests.take(caller.id);
    }
    return { players: [caller, other], tie: { type: 'asked', askerId: caller.id, since: now() } };
  }

  return {
    befriend: (caller, otherId) =>
      add(caller, otherId, friendshipIn, async (pair) => {
        const relation = relationIn(pair?.tie ?? noTie, caller.id);
        if (pair && (relation === 'friend' || relation === 'asked')) return pair;
        if (relation === 'blocked') throw forbidden('You have blocked this player.');
        if (pair?.tie.type === 'blocked') throw forbidden('You cannot ask this player.');
        if (await isFull(lists.chosenBy(caller.id), limits.friends))
          throw new ProblemError(
            'forbidden',
            `You have ${limits.friends} friends and open requests. Remove one first.`,
            { reason: 'friends-full' },
          );
        return pair && relation === 'asking'
          ? { ...pair, tie: { type: 'friends', askerId: otherId, since: now() } }
          : ask(caller, otherId);
      }),

    async part(caller, otherId) {
      await keeper.change(caller.id, otherId, (pair) =>
        pair && pair.tie.type !== 'blocked' ? { ...pair, tie: noTie } : pair,
      );
    },

    block: (caller, otherId, knownAs) =>
      add(caller, otherId, blockIn, async (pair) => {
        const tie = pair?.tie ?? noTie;
        if (pair && relationIn(tie, caller.id) === 'blocked') return pair;
        if (await isFull(lists.blockedBy(caller.id), limits.blocks))
          throw forbidden(`You have blocked ${limits.blocks} players. Unblock one first.`);
        if (rateLimited) await blocks.take(caller.id);
        // Whoever pesters with requests can be blocked while history is away.
        const found = pair ? otherIn(pair, caller.id) : await findPlayer(otherId, caller.id);
        const other = found.guest && knownAs ? { ...found, name: knownAs } : found;
        return { players: [caller, other], tie: withBlock(tie, caller.id, now()) };
      }),

    async unblock(caller, otherId) {
      await keeper.change(
        caller.id,
        otherId,
        (pair) => pair && { ...pair, tie: withoutBlock(pair.tie, caller.id) },
      );
    },
  };
}
