// All that stands between two players is one document, so that a block cannot cross a request.
import type { Block, Friendship, Relation } from '@reverse-hangman/shared/contracts/friends';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Schema, Versioned } from '../store/collections';

interface Asked {
  type: 'asked' | 'friends';
  askerId: string;
  since: number;
}

interface OneBlock {
  byId: string;
  since: number;
}

type Tie = { type: 'none' } | Asked | { type: 'blocked'; blocks: OneBlock[] };

export interface Pair {
  players: [Player, Player];
  tie: Tie;
}

export interface StoredPair extends Pair, Versioned {
  /** Whether all that follows from its tie has been done. */
  settled: boolean;
}

export const noTie: Tie = { type: 'none' };

export const pairId = (oneId: string, otherId: string): string => [oneId, otherId].sort().join(' ');

const idOf = ({ players: [one, other] }: Pair): string => pairId(one.id, other.id);

export const otherIn = ({ players: [one, other] }: Pair, playerId: string): Player =>
  one.id === playerId ? other : one;

const blocksIn = (tie: Tie): OneBlock[] => (tie.type === 'blocked' ? tie.blocks : []);

function statusIn({ type, askerId }: Asked, playerId: string): Friendship['status'] {
  if (type === 'friends') return 'friend';
  return askerId === playerId ? 'asked' : 'asking';
}

/** As the player may know it: being blocked looks like nothing at all. */
export function relationIn(tie: Tie, playerId: string): Relation {
  if ('askerId' in tie) return statusIn(tie, playerId);
  return blocksIn(tie).some(({ byId }) => byId === playerId) ? 'blocked' : 'none';
}

const timeOf = (ms: number): string => new Date(ms).toISOString();

export function friendshipIn(pair: Pair, playerId: string): Friendship | null {
  const { tie } = pair;
  if (tie.type === 'none' || tie.type === 'blocked') return null;
  return {
    player: otherIn(pair, playerId),
    status: statusIn(tie, playerId),
    since: timeOf(tie.since),
  };
}

export function blockIn(pair: Pair, playerId: string): Block | null {
  const block = blocksIn(pair.tie).find(({ byId }) => byId === playerId);
  return block ? { player: otherIn(pair, playerId), since: timeOf(block.since) } : null;
}

export const withBlock = (tie: Tie, byId: string, since: number): Tie => ({
  type: 'blocked',
  blocks: [...blocksIn(tie).filter((block) => block.byId !== byId), { byId, since }],
});

export function withoutBlock(tie: Tie, byId: string): Tie {
  if (tie.type !== 'blocked') return tie;
  const blocks = tie.blocks.filter((block) => block.byId !== byId);
  return blocks.length > 0 ? { type: 'blocked', blocks } : noTie;
}

/** Adds the blocks that a guest had with somebody to the tie of the account that took them over. */
export const withBlocksOf = (tie: Tie, guests: Tie, guestId: string, accountId: string): Tie =>
  blocksIn(guests).reduce(
    (merged, { byId, since }) => withBlock(merged, byId === guestId ? accountId : byId, since),
    tie,
  );

export const lists = {
  of: (playerId: string): string => `player ${playerId}`,
  /** Friends, and requests in both directions. */
  shownTo: (playerId: string): string => `shown ${playerId}`,
  /** Friends, and those whom the player has asked. */
  chosenBy: (playerId: string): string => `chosen ${playerId}`,
  waitingFor: (playerId: string): string => `waiting ${playerId}`,
  blockedBy: (playerId: string): string => `blocks ${playerId}`,
  /** Blocks in both directions. */
  apartFrom: (playerId: string): string => `apart ${playerId}`,
};

function listsFor(tie: Tie, playerId: string): ((playerId: string) => string)[] {
  const relation = relationIn(tie, playerId);
  if (relation === 'blocked') return [lists.apartFrom, lists.blockedBy];
  if (relation === 'none') return tie.type === 'blocked' ? [lists.apartFrom] : [];
  return [lists.shownTo, relation === 'asking' ? lists.waitingFor : lists.chosenBy];
}

export const pairsSchema: Schema<StoredPair> = {
  name: 'pair',
  idOf,
  listsOf: ({ players, tie }) =>
    players.flatMap(({ id }) => [lists.of, ...listsFor(tie, id)].map((list) => list(id))),
};
