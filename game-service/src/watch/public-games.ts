// The list of games that anybody may watch. It keeps only their ids, so what it shows is as it is now.
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { PublicGame } from '@reverse-hangman/shared/contracts/watch';
import { dayMs } from '@reverse-hangman/shared/games/daily';
import { startJob, type Job } from '@reverse-hangman/shared/node/job';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { makeCursor, positionIn } from '@reverse-hangman/shared/node/paging';
import * as z from 'zod';
import { resultOf } from '../engine/status';
import { subscribe } from '../events/subscribe';
import { collectionIn, type Versioned } from '../store/collections';
import { storedFormat, type Store, type StoredGame } from '../store/store';

export interface PublicGames {
  list(query: PageQuery): Promise<Page<PublicGame>>;
  jobs: [listing: Job, tidying: Job];
}

interface PublicGamesParts {
  store: Store;
  /** Their games are left out. A team, or Ghost's other players, may go on without them. */
  isBanned?: (playerId: string) => boolean;
  now: () => number;
  logger: Logger;
}

const paceSchema = z.enum(['live', 'slow']);
const positionSchema = z.tuple([paceSchema, z.int32().min(0)]);
type Position = z.infer<typeof positionSchema>;

interface Listing extends Versioned {
  gameId: string;
  pace: z.infer<typeof paceSchema>;
}

const shownOf = ({ id, kind, ranked, days, seats, startedAt }: StoredGame): PublicGame => ({
  id,
  kind,
  ranked,
  days: days ?? null,
  seats,
  startedAt: new Date(startedAt).toISOString(),
});

export function startPublicGames({ store, isBanned, now, logger }: PublicGamesParts): PublicGames {
  const listings = collectionIn<Listing>(store.documents, {
    name: 'publicgame',
    idOf: ({ gameId }) => gameId,
    listsOf: ({ pace }) => [pace],
  });

  async function goingOn(gameId: string): Promise<StoredGame | null> {
    const game = await store.games.load(gameId);
    return game && resultOf(game) === null ? game : null;
  }

  const isShown = ({ seats }: StoredGame): boolean =>
    !seats.some(({ players }) => players.some(({ id }) => isBanned?.(id)));

  /** A game that expires sends no event, so its listing wakes when that may have happened. */
  async function bringUpToDate(gameId: string): Promise<void> {
    const [game, listing] = await Promise.all([goingOn(gameId), listings.load(gameId)]);
    if (game) {
      await listings.save({
        format: storedFormat,
        version: listing ? listing.version + 1 : 0,
        wakeAt: Math.max(game.expiresAt, now()) + dayMs,
        gameId,
        pace: game.days === undefined ? 'live' : 'slow',
      });
    } else if (listing && !(await listings.remove(listing))) await bringUpToDate(gameId);
  }

  /** Up to `take` listings from this position on, each with its own. */
  async function from([pace, skip]: Position, take: number): Promise<[string, Position][]> {
    const found = await listings.list(pace, { skip, take });
    const own = found.map(({ gameId }, index): [string, Position] => [
      gameId,
      [pace, skip + index],
    ]);
    if (pace === 'slow' || own.length === take) return own;
    return [...own, ...(await from(['slow', 0], take - own.length))];
  }

  return {
    async list({ cursor, limit }) {
      const found = await from(positionIn(positionSchema, cursor) ?? ['live', 0], limit + 1);
      const games = await Promise.all(found.slice(0, limit).map(([gameId]) => goingOn(gameId)));
      const next = found[limit];
      return {
        items: games.flatMap((game) => (game && isShown(game) ? shownOf(game) : [])),
        next: next ? makeCursor(next[1]) : null,
      };
    },
    jobs: [
      subscribe(store, logger, {
        name: 'watch',
        types: ['begun', 'ended'],
        only: ({ listed }) => listed,
        handle: ({ gameId }) => bringUpToDate(gameId),
      }),
      startJob('Unlisting expired games', 600_000, logger, async () => {
        for (const gameId of await listings.due(now())) await bringUpToDate(gameId);
      }),
    ],
  };
}
