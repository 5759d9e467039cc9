import type { GameRecord, RecordedMove } from '@reverse-hangman/shared/contracts/history';
import type { StoredRoom } from '../rooms/room';
import type { StoredGame } from './store';

/** One thing that a store holds, in a form that any store can take. Backups are made of these. */
export type Entry =
  | {
      type: 'game';
      game: StoredGame;
      moves: { move: RecordedMove; key: string | null }[];
      /** The ids of the players who have it among their open games. */
      openFor: string[];
    }
  | { type: 'room'; room: StoredRoom }
  | { type: 'record'; record: GameRecord };
