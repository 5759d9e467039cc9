// The evening's score: how many of a room's games each player has played and won.
import type { EveningScore } from '@reverse-hangman/shared/contracts/party';
import { limits } from '@reverse-hangman/shared/limits';
import type { StoredRoom } from './room';

/** A game or a whole party that is over. */
export interface Outcome {
  playerIds: string[];
  winnerIds: string[];
}

/** Who leaves keeps their score, until so many others have played since. */
const mostScores = 2 * limits.playersInParty;

export function scored(room: StoredRoom, { playerIds, winnerIds }: Outcome): StoredRoom {
  const scores = new Map(room.evening?.map((score) => [score.playerId, score]));
  for (const playerId of playerIds) {
    const { games = 0, wins = 0 } = scores.get(playerId) ?? {};
    scores.delete(playerId);
    scores.set(playerId, {
      playerId,
      games: games + 1,
      wins: wins + Number(winnerIds.includes(playerId)),
    });
  }
  return { ...room, evening: [...scores.values()].slice(-mostScores) };
}

/** Of those who are in the room, the best first. */
export function eveningOf({ evening = [], members }: StoredRoom): EveningScore[] {
  const here = new Set(members.map(({ player }) => player.id));
  return evening
    .filter(({ playerId }) => here.has(playerId))
    .sort((a, b) => b.wins - a.wins || a.games - b.games);
}

/** The scores once `id` has become `heirId`, who may have one already, or has gone for good. */
export function inherited(
  evening: EveningScore[],
  id: string,
  heirId: string | undefined,
): EveningScore[] {
  if (heirId === id || !evening.some(({ playerId }) => playerId === id)) return evening;
  const isMerged = ({ playerId }: EveningScore): boolean => playerId === id || playerId === heirId;
  const others = evening.filter((score) => !isMerged(score));
  if (heirId === undefined) return others;
  const sum = (field: 'games' | 'wins'): number =>
    evening.filter(isMerged).reduce((total, score) => total + score[field], 0);
  return [...others, { playerId: heirId, games: sum('games'), wins: sum('wins') }];
}
