// Who plays in a room's next game, and whether it can begin.
import type { Team } from '@reverse-hangman/shared/contracts/game';
import { ok, refuse, type Result } from '@reverse-hangman/shared/result';
import { absenceOf, awayFor, isAway, isTaken, reloadMs, teamsOf, type StoredRoom } from './room';
import { fillSeats, minSeatsIn } from './seating';

const withoutAbsent = (room: StoredRoom): StoredRoom => ({
  ...room,
  members: room.members.filter((member) => !absenceOf(member)),
});

/** Who is away or busy is left out, and those who wait fill up. Empty seats are closed up. */
const nextTeams = (room: StoredRoom): Team[] =>
  teamsOf(fillSeats(withoutAbsent(room))).filter(isTaken);

const areEnough = (room: StoredRoom, teams: Team[]): boolean =>
  teams.length >= minSeatsIn(room) && teams.some(({ players }) => players.length > 0);

export const isReady = (room: StoredRoom): boolean =>
  !room.playing && (room.party ? readyForParty(room).ok : areEnough(room, nextTeams(room)));

export const readyForParty = (room: StoredRoom): Result<StoredRoom> =>
  room.members.filter((member) => member.seat !== null && !isAway(member)).length >= 2
    ? ok(room)
    : refuse('wrong-phase', 'A party needs two players.');

function whyTooFew(room: StoredRoom): Result<never> {
  const absent = room.members.filter((member) => member.seat !== null && absenceOf(member));
  const reasons = absent.map(
    ({ player, busy }) => `${player.name} is ${busy ? 'in another online game' : 'away'}.`,
  );
  const least = minSeatsIn(room);
  const which = least === room.computers.length ? 'Each seat needs' : `${least} seats need`;
  const need =
    nextTeams(room).length < least
      ? `${which} a player or the computer.`
      : 'At least one seat needs a player.';
  const code = absent.some(({ busy }) => busy) ? 'already-playing' : 'wrong-phase';
  return refuse(code, [...reasons, need].join(' '));
}

/** The seats of the game that would begin now. */
export function lineUp(room: StoredRoom): Result<Team[]> {
  if (room.playing) return refuse('wrong-phase', 'The game has begun already.');
  const teams = nextTeams(room);
  return areEnough(room, teams) ? ok(teams) : whyTooFew(room);
}

/** Each team that is here has asked, and nobody who has just gone may be about to return. */
export function isRematchDue(room: StoredRoom, now: number): boolean {
  if (room.rematch.length === 0 || !isReady(room)) return false;
  return room.members.every((member) => {
    if (member.seat === null || member.busy) return true;
    return isAway(member) ? awayFor(member, now) >= reloadMs : room.rematch.includes(member.seat);
  });
}

/** Everybody moves on by one seat, which with two seats swaps the sides. */
export function rematchLineUp(room: StoredRoom): Team[] {
  const teams = nextTeams(room);
  return [...teams.slice(-1), ...teams.slice(0, -1)];
}
