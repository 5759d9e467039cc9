// What a list of friends tells of each, beside the friendship itself.
import type { Friend, Friendship, Score } from '@reverse-hangman/shared/contracts/friends';
import { within } from '@reverse-hangman/shared/within';
import type { Notices } from '../notices/notices';
import { roomsSchema } from '../rooms/room';
import { collectionIn } from '../store/collections';
import type { Store, StoredGame } from '../store/store';

/** By opponent, for each of them. */
export type ScoresOf = (playerId: string, against: string[]) => Promise<Record<string, Score>>;

interface RowsParts {
  store: Store;
  notices: Pick<Notices, 'isOnline'>;
  scoresOf: ScoresOf;
  isBlocked: (oneId: string, otherId: string) => Promise<boolean>;
}

/** The list is of use without them. */
const scoresWaitMs = 2000;

export function createRows({
  store,
  notices,
  scoresOf,
  isBlocked,
}: RowsParts): (readerId: string, friendships: Friendship[]) => Promise<Friend[]> {
  const rooms = collectionIn(store.documents, roomsSchema);

  /** A game's id is all that a spectator needs, so this decides who gets in. */
  async function mayWatch(readerId: string, game: StoredGame): Promise<boolean> {
    if (game.daily !== null || game.challenge) return false;
    if (game.listed) return true;
    if (game.origin?.type === 'room') {
      const room = await rooms.load(game.origin.id);
      if (room?.passwordHash !== null || room.removedIds.includes(readerId)) return false;
    }
    const players = game.seats.flatMap((seat) => seat.players);
    const blocks = await Promise.all(players.map(({ id }) => isBlocked(readerId, id)));
    return !blocks.includes(true);
  }

  async function whereabouts(
    readerId: string,
    { player, status }: Friendship,
  ): Promise<Pick<Friend, 'online' | 'gameId'>> {
    if (status !== 'friend') return { online: false, gameId: null };
    const [online, game] = await Promise.all([
      notices.isOnline(player.id),
      store.games.onlineGameOf(player.id),
    ]);
    return { online, gameId: game && (await mayWatch(readerId, game)) ? game.id : null };
  }

  return async (readerId, friendships) => {
    if (friendships.length === 0) return [];
    const ids = friendships.map(({ player }) => player.id);
    const [scores, rows] = await Promise.all([
      within<Record<string, Score> | null>(scoresWaitMs, scoresOf(readerId, ids), () => null).catch(
        () => null,
      ),
      Promise.all(
        friendships.map(async (one) => ({ ...one, ...(await whereabouts(readerId, one)) })),
      ),
    ]);
    return rows.map((row) => ({ ...row, score: scores?.[row.player.id] ?? null }));
  };
}
