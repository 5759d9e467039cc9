import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { resultOf } from '../engine/status';
import { roomCodeOf, type GameStore, type StoredGame } from '../store/store';
import { absenceOf, memberOf, type Member, type StoredRoom } from './room';

/** Who had a seat and was left out waits for the next game. */
function seatedAt(member: Member, seat: Seat | null): Member {
  const { player, connected, awaySince } = member;
  const plain = { player, seat, connected, awaySince };
  if (seat !== null) return plain;
  return member.seat === null
    ? { ...plain, waitsFor: member.waitsFor }
    : { ...plain, waitsFor: 'next-game', leftOut: absenceOf(member) ?? 'away' };
}

/** The room seated as its game is. All of the game's players belong to it. */
function adopt(room: StoredRoom, game: StoredGame): StoredRoom {
  const seated = game.seats.flatMap((team, seat) =>
    team.players.map((player) => ({ player, seat })),
  );
  const seatOf = (id: string): number | null =>
    seated.find(({ player }) => player.id === id)?.seat ?? null;
  const missing = seated.filter(({ player }) => !memberOf(room, player.id));
  return {
    ...room,
    members: [
      ...room.members.map((member) => seatedAt(member, seatOf(member.player.id))),
      ...missing.map((member) => ({ ...member, connected: false, awaySince: null })),
    ],
    computers: room.computers.map((_level, seat) => game.seats[seat]?.computer ?? null),
    removedIds: room.removedIds.filter((id) => seatOf(id) === null),
    gameId: game.id,
    starting: undefined,
    playing: resultOf(game) === null,
    rematch: [],
  };
}

/**
 * A room follows the games in the store: whether its own goes on, whether its next has been stored,
 * and who plays elsewhere. So it needs no word from whoever started the game, who may have died.
 */
export async function withItsGame(games: GameStore, room: StoredRoom): Promise<StoredRoom> {
  const known = room.gameId === null ? null : await games.load(room.gameId);
  if (known && resultOf(known) === null) return { ...room, playing: true };

  const played = await Promise.all(room.members.map(({ player }) => games.onlineGameOf(player.id)));
  const isOwn = (game: StoredGame | null): boolean =>
    game !== null && roomCodeOf(game) === room.code;
  const members = room.members.map((member, index): Member => {
    const game = played[index] ?? null;
    return { ...member, busy: game && !isOwn(game) ? true : undefined };
  });
  const between = { ...room, members, playing: false };
  const next = played.find(isOwn) ?? (room.starting && (await games.load(room.starting.gameId)));
  return next && next.id !== room.gameId ? adopt(between, next) : between;
}
