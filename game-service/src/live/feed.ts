import type { ServerMessage } from '@reverse-hangman/shared/contracts/live';
import type { Player } from '@reverse-hangman/shared/contracts/player';

/** The far end of a socket. */
export interface Watcher {
  /** The player's id, or a random one for somebody without a token. */
  id: string;
  player: Player | null;
  /** Give the same object to all who see the same: it is written out once. */
  send(message: ServerMessage): void;
}

export type StopWatching = () => Promise<void> | void;

/** Sends a watcher how things stand, and then every change. It throws if there is no such thing. */
export type Feed = (key: string, watcher: Watcher) => Promise<StopWatching>;

export type Feeds = Record<'game' | 'room' | 'rooms' | 'queue', Feed>;
