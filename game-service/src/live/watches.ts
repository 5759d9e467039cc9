import type { Subject } from '@reverse-hangman/shared/contracts/live';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import type { Feeds, StopWatching, Watcher } from './feed';

/** What one socket watches. */
export interface Watches {
  /** Watching a thing again sends how it stands again. */
  add(subject: Subject): Promise<void>;
  remove(subject: Subject): Promise<void>;
  clear(): Promise<void>;
}

function feedOf(subject: Subject): [feed: keyof Feeds, key: string] {
  if ('gameId' in subject) return ['game', subject.gameId];
  if ('roomCode' in subject) return ['room', normaliseRoomCode(subject.roomCode)];
  return ['rooms' in subject ? 'rooms' : 'queue', ''];
}

export function createWatches(feeds: Feeds, watcher: Watcher): Watches {
  const stops = new Map<string, StopWatching>();
  const nameOf = (subject: Subject): string => feedOf(subject).join(' ');

  return {
    async add(subject) {
      const earlier = stops.get(nameOf(subject));
      if (!earlier && stops.size >= limits.watchesPerSocket) {
        throw new ProblemError(
          'too-large',
          `A socket watches at most ${limits.watchesPerSocket} things.`,
        );
      }
      const [feed, key] = feedOf(subject);
      stops.set(nameOf(subject), await feeds[feed](key, watcher));
      await earlier?.();
    },
    async remove(subject) {
      const stop = stops.get(nameOf(subject));
      stops.delete(nameOf(subject));
      await stop?.();
    },
    async clear() {
      await Promise.all(Array.from(stops.values(), async (stop) => stop()));
    },
  };
}
