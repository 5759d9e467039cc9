import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { publicSettings } from '../engine/dictionary';
import { withoutSecrets } from '../engine/secret-settings';
import { games } from '../games/registry';
import { memberOf, type StoredRoom } from './room';
import { minSeatsIn } from './seating';

/** A room as the caller may see it. */
export type PresentRoom = (room: StoredRoom, caller: Player | null) => Room;

export const roomPresenter =
  (publicUrl: string | undefined): PresentRoom =>
  (room, caller) => {
    const { code, version, kind, visibility, hostId, computers, rematch } = room;
    const settings = caller?.id === hostId ? room.settings : withoutSecrets(kind, room.settings);
    const hasPassword = room.passwordHash !== null;
    const member = memberOf(room, caller?.id);
    const plays = member && (member.seat !== null || member.player.id === hostId);
    return {
      code,
      version,
      link: publicUrl === undefined ? null : `${publicUrl}/rooms/${code}`,
      kind,
      settings: plays ? settings : publicSettings(settings),
      visibility,
      hasPassword,
      hostId,
      players: room.members.map(({ player, seat, connected }) => ({ ...player, seat, connected })),
      computers,
      teamSize: games[kind].teamSize,
      minSeats: minSeatsIn(room),
      status: room.playing ? 'playing' : 'lobby',
      gameId: hasPassword && !member ? null : room.gameId,
      rematch,
      youWereRemoved: caller !== null && room.removedIds.includes(caller.id),
    };
  };
