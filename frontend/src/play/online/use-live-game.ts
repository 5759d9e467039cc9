import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useWatch } from '../../platform/live/use-live';
import { gameKey, isArchived } from '../use-game';

export interface Presence {
  connected: string[];
  spectators: number;
}

export interface Remark {
  /** Counts up from 0, so that the same reaction twice is two remarks. */
  number: number;
  playerId: string;
  reaction: Reaction;
}

export interface Company {
  /** Unknown until the socket has answered. */
  presence: Presence | undefined;
  remarks: Remark[];
}

const remarksKept = 8;

/** Keeps the loaded game up to date, and tells who else is there and what they say. */
export function useLiveGame(game: Game): Company {
  const queries = useQueryClient();
  const [presence, setPresence] = useState<Presence>();
  const [remarks, setRemarks] = useState<Remark[]>([]);

  useWatch(isArchived(game) ? null : { gameId: game.id }, (message) => {
    if (message.type === 'game') queries.setQueryData(gameKey(game.id), message.game);
    if (message.type === 'presence') setPresence(message);
    if (message.type === 'reaction') {
      setRemarks((earlier) => {
        const number = (earlier.at(-1)?.number ?? -1) + 1;
        return [...earlier, { ...message, number }].slice(-remarksKept);
      });
    }
  });
  return { presence, remarks };
}
