// What a caller sees of a room.
import { publicLink } from '@reverse-hangman/shared/codes';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Absence, Room } from '@reverse-hangman/shared/contracts/room';
import { publicSettings, withoutSecrets } from '../engine/settings';
import { remember } from '../games/remember';
import { eveningOf } from './evening';
import { absenceOf, memberOf, type Member, type StoredRoom } from './room';
import { isReady } from './line-up';
import { minSeatsIn, teamSizeIn } from './seating';

/** A room as the caller may see it. All who see the same get the same object, so none may change it. */
export type PresentRoom = (room: StoredRoom, caller: Player | null) => Room;

/** All that a view of a room depends on, of who looks. */
type Standing = 'host' | 'player' | 'watcher' | 'removed' | 'stranger';

export function standingIn(room: StoredRoom, caller: Player | null): Standing {
  if (!caller) return 'stranger';
  const member = memberOf(room, caller.id);
  if (!member) return room.removedIds.includes(caller.id) ? 'removed' : 'stranger';
  if (caller.id === room.hostId) return 'host';
  return member.seat === null ? 'watcher' : 'player';
}

function leftOutOf({ playing, party }: StoredRoom, member: Member): Absence | undefined {
  if (party) return undefined;
  if (playing) return member.leftOut;
  return member.seat !== null || member.waitsFor === 'next-game' ? absenceOf(member) : undefined;
}

function viewOf(room: StoredRoom, standing: Standing, publicUrl: string | undefined): Room {
  const { code, version, kind, visibility, hostId, computers, rematch } = room;
  const settings = standing === 'host' ? room.settings : withoutSecrets(kind, room.settings);
  const hasPassword = room.passwordHash !== null;
  const plays = standing === 'host' || standing === 'player';
  // Whoever knows an own list's id can read its words.
  const knowsList = room.party ? standing === 'host' && room.listChosenBy === hostId : plays;
  const isMember = plays || standing === 'watcher';
  return {
    code,
    version,
    link: publicLink(publicUrl, 'room', code),
    kind,
    settings: knowsList ? settings : publicSettings(settings),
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
    teamSize: teamSizeIn(room),
    minSeats: minSeatsIn(room),
    ready: isReady(room),
    status: room.playing ? 'playing' : 'lobby',
    gameId: hasPassword && !isMember ? null : room.gameId,
    party: room.party ?? null,
    challengeCode: hasPassword && !isMember ? null : (room.challengeCode ?? null),
    evening: eveningOf(room),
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
