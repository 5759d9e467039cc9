import type { Player } from '@reverse-hangman/shared/contracts/player';
import { limits } from '@reverse-hangman/shared/limits';
import { lookOf } from '@reverse-hangman/shared/node/name-look';
import type { StoredRoom } from './room';

/** Cut short where it would be too long for a name, but never within a character. */
export function withNumber(name: string, number: number): string {
  const ending = ` ${number}`;
  const start = name.slice(0, limits.nameLength - ending.length).replace(/\p{Cs}$/u, '');
  return start.trimEnd() + ending;
}

/**
 * The room once `arrival`, who is in it, shares a name with nobody. One of two namesakes gets a
 * number: the arrival, unless that is an account and the other a guest.
 */
export function toldApart(room: StoredRoom, arrival: Player): StoredRoom {
  const players = room.members.map(({ player }) => player);
  const looks = players.map(({ name }) => lookOf(name));
  const own = lookOf(arrival.name);
  const namesake = players.find(({ id }, index) => id !== arrival.id && looks[index] === own);
  if (!namesake) return room;

  const { id, name } = namesake.guest && !arrival.guest ? namesake : arrival;
  let number = 2;
  while (looks.includes(lookOf(withNumber(name, number)))) number++;
  return {
    ...room,
    members: room.members.map((member) =>
      member.player.id === id
        ? { ...member, player: { ...member.player, name: withNumber(name, number) } }
        : member,
    ),
  };
}
