import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Absence, Room } from '@reverse-hangman/shared/contracts/room';
import { publicSettings, withoutSecrets } from '../engine/settings';
import { games } from '../games/registry';
import { remember } from '../games/remember';
import { isReady, minSeatsIn } from './line-up';
import { absenceOf, memberOf, type Member, type StoredRoom } from './room';

/** A room as the caller may see it. All who see the same get the same object, so none may change it. */
export type PresentRoom = (room: StoredRoom, caller: Player | null) => Room;

/** All that a view of a room depends on, of who looks. */
export type Standing = 'host' | 'player' | 'watcher' | 'removed' | 'stranger';

export function standingIn(room: StoredRoom, caller: Player | null): Standing {
  if (!caller) return 'stranger';
  const member = memberOf(room, caller.id);
  if (!member) return room.removedIds.includes(caller.id) ? 'removed' : 'stranger';
  if (caller.id === room.hostId) return 'host';
  return member.seat === null ? 'watcher' : 'player';
}

function leftOutOf({ playing }: StoredRoom, member: Member): Absence | undefined {
  if (playing) return member.leftOut;
  return member.seat !== null || member.waitsFor === 'next-game' ? absenceOf(member) : undefined;
}

function viewOf(room: StoredRoom, standing: Standing, publicUrl: string | undefined): Room {
  const { code, version, kind, visibility, hostId, computers, rematch } = room;
  const settings = standing === 'host' ? room.settings : withoutSecrets(kind, room.settings);
  const hasPassword = room.passwordHash !== null;
  const plays = standing === 'host' || standing === 'player';
  const isMember = plays || standing === 'watcher';
  return {
    code,
    version,
    link: publicUrl === undefined ? null : `${publicUrl}/rooms/${code}`,
    kind,
    settings: plays ? settings : publicSettings(settings),
    visibility,
    hasPassword,
    hostId,
    players: room.members.map((member) => ({
      ...member.player,
      seat: member.seat,
      connected: member.connected,
      waiting: member.waitsFor === 'next-game',
      leftOut: leftOutOf(room, member) ?? null,
    })),
    computers,
    teamSize: games[kind].teamSize,
    minSeats: minSeatsIn(room),
    ready: isReady(room),
    status: room.playing ? 'playing' : 'lobby',
    gameId: hasPassword && !isMember ? null : room.gameId,
    rematch,
    youWereRemoved: standing === 'removed',
  };
}

export function roomPresenter(publicUrl: string | undefined): PresentRoom {
  const viewsOf = remember<StoredRoom, [], Partial<Record<Standing, Room>>>(() => ({}));
  return (room, caller) => {
    const standing = standingIn(room, caller);
    return (viewsOf(room)[standing] ??= viewOf(room, standing, publicUrl));
  };
}
