// A room follows what is in the store: whether its game or party goes on, whether its next has been
// stored, and who plays elsewhere. So it needs no word from whoever started it, who may have died.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import { resultOf } from '../engine/status';
import { playerIdsOf, roomCodeOf, type GameStore, type StoredGame } from '../store/store';
import { scored, type Outcome } from './evening';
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
    playing: true,
    rematch: [],
  };
}

/** The write that notes a game's end also scores it, so it counts once. */
function upToDate(room: StoredRoom, game: StoredGame | null): StoredRoom {
  const result = game && resultOf(game);
  if (game && !result) return { ...room, playing: true };
  const between = { ...room, playing: false };
  if (!game || !result || !room.playing) return between;
  const winnerIds = playerIdsOf({
    seats: game.seats.filter((_, seat) => result.winners.includes(seat)),
  });
  return scored(between, { playerIds: playerIdsOf(game), winnerIds });
}

export async function withItsGame(games: GameStore, before: StoredRoom): Promise<StoredRoom> {
  const room = upToDate(before, before.gameId === null ? null : await games.load(before.gameId));
  if (room.playing) return room;

  const played = await Promise.all(room.members.map(({ player }) => games.onlineGameOf(player.id)));
  const isOwn = (game: StoredGame | null): boolean =>
    game !== null && roomCodeOf(game) === room.code;
  const members = room.members.map((member, index): Member => {
    const game = played[index] ?? null;
    return { ...member, busy: game && !isOwn(game) ? true : undefined };
  });
  const between = { ...room, members };
  const next = played.find(isOwn) ?? (room.starting && (await games.load(room.starting.gameId)));
  return next && next.id !== room.gameId ? upToDate(adopt(between, next), next) : between;
}

/** How the party of this code stands. Null if there is none. */
export type PartyNews = (code: string) => Promise<{ busyUntil: number } | Outcome | null>;

/** A party's boards are no online games, so nobody is too busy for it. */
export async function withItsParty(newsOf: PartyNews, before: StoredRoom): Promise<StoredRoom> {
  const next = before.starting?.gameId;
  const room =
    next !== undefined && (await newsOf(next))
      ? { ...before, challengeCode: next, starting: undefined, playing: true }
      : before;
  if (!room.playing || room.challengeCode === undefined) return room;

  const news = await newsOf(room.challengeCode);
  if (news && 'busyUntil' in news)
    return { ...room, usedAt: Math.max(room.usedAt, news.busyUntil) };
  const between = { ...room, playing: false };
  return news ? scored(between, news) : { ...between, challengeCode: undefined };
}
