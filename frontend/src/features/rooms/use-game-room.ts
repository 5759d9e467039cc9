import type { Game } from '@reverse-hangman/shared/contracts/game';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { normaliseRoomCode } from '@reverse-hangman/shared/room-code';
import { useEffect, useRef } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import { currentRoom } from '../../play/current-room';
import { needsYou } from '../../play/seats';
import { pathToGame } from './room';
import { useRoom } from './use-room';

/**
 * Stays in a game's room, and goes along to its next game. Null if there is no room, and undefined
 * until that is known.
 */
export function useGameRoom(game: Game): Room | null | undefined {
  const navigate = useNavigate();
  const [query] = useSearchParams();
  const code = game.roomCode ?? (normaliseRoomCode(query.get('room') ?? '') || null);
  const room = useRoom(code, { fetching: false }).data;
  // Who opens an earlier game of the room has come to look at that one.
  const wasCurrent = useRef(false);

  useEffect(() => {
    const next = room && pathToGame(room);
    if (room?.gameId === game.id) wasCurrent.current = true;
    else if (next && wasCurrent.current) void navigate(next, { replace: true });
  }, [room, game.id, navigate]);

  const waitsForMe = needsYou(game);
  useEffect(() => {
    if (code === null) return;
    if (waitsForMe) currentRoom.set(code);
    else if (currentRoom.get() === code) currentRoom.set(undefined);
  }, [code, waitsForMe]);

  return code === null ? null : room;
}
