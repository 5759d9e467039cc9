import { resultOf } from '../engine/advance';
import type { GameStore, StoredGame } from '../store/store';
import { memberOf, type StoredRoom } from './room';

/** The room seated as its game is. A player who left while it was being made is back. */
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
      ...room.members.map((member) => ({ ...member, seat: seatOf(member.player.id) })),
      ...missing.map((member) => ({ ...member, connected: false, awaySince: null })),
    ],
    computers: room.computers.map((_level, seat) => game.seats[seat]?.computer ?? null),
    removedIds: room.removedIds.filter((id) => seatOf(id) === null),
    gameId: game.id,
    playing: resultOf(game) === null,
    rematch: [],
  };
}

/**
 * A game is stored before its room says so, and a crash or another replica can come in between.
 * So the room follows the game: `startedId`, or the one that its first player is in.
 */
export async function withItsGame(
  games: GameStore,
  room: StoredRoom,
  startedId?: string,
): Promise<StoredRoom> {
  const known = room.gameId === null ? null : await games.load(room.gameId);
  if (known && resultOf(known) === null) return { ...room, playing: true };

  const first = room.members.find(({ seat }) => seat !== null);
  const found = startedId
    ? await games.load(startedId)
    : first && (await games.onlineGameOf(first.player.id));
  return found?.venue?.roomCode === room.code && found.id !== room.gameId
    ? adopt(room, found)
    : { ...room, playing: false };
}
