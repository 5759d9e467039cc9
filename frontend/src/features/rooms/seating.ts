import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { Room } from '@reverse-hangman/shared/contracts/room';
import { membersAt, type Member } from './room';

/** A null seat watches. */
type Step = [playerId: string, seat: Seat | null];

const seatsForPeople = ({ computers }: Room): Seat[] =>
  computers.flatMap((computer, seat) => (computer ? [] : [seat]));

/** Where a member can be moved to. Seats for one are all alike, so only a watcher is offered one. */
export function placesFor(room: Room, { seat: held, waiting }: Member): (Seat | null)[] {
  const free = seatsForPeople(room).filter(
    (seat) => seat !== held && membersAt(room, seat).length < room.teamSize,
  );
  const offered = room.teamSize > 1 ? free : free.slice(0, held === null ? 1 : 0);
  return held !== null || waiting ? [...offered, null] : offered;
}

/** Everybody who is there, but for a host who has chosen to watch, as a teacher would. */
const entrants = ({ players, hostId }: Room): Member[] =>
  players.filter(({ id, seat, connected }) => connected && (id !== hostId || seat !== null));

/** Whether chance has anything to decide: who plays with whom, or who plays at all. */
export function isWorthDrawing(room: Room): boolean {
  const seats = seatsForPeople(room).length;
  return seats > 0 && entrants(room).length > (seats === 1 ? room.teamSize : seats);
}

/** Whether the entrants are just those who hold the seats, whom the server deals anew in one step. */
export function isShuffleEnough(room: Room): boolean {
  const here = entrants(room);
  return (
    room.players.every((member) => (member.seat !== null) === here.includes(member)) &&
    seatsForPeople(room).every((seat) => membersAt(room, seat).length > 0)
  );
}

/** The steps that deal the entrants out evenly by lot. No team is ever over its size on the way. */
export function drawLots(room: Room, random: () => number): Step[] {
  const seats = seatsForPeople(room);
  const drawn = entrants(room)
    .map(({ id }) => ({ id, lot: random() }))
    .sort((one, other) => one.lot - other.lot)
    .slice(0, seats.length * room.teamSize);
  const dealt = new Map(drawn.map(({ id }, index) => [id, seats[index % seats.length] ?? null]));
  const moved = room.players.filter(({ id, seat }) => seat !== (dealt.get(id) ?? null));

  return [
    ...moved.filter(({ seat }) => seat !== null).map(({ id }): Step => [id, null]),
    ...moved.filter(({ id }) => dealt.has(id)).map(({ id }): Step => [id, dealt.get(id) ?? null]),
  ];
}
