import type { Team } from '@reverse-hangman/shared/contracts/game';
import { LRUCache } from 'lru-cache';

/** The words that the computer has lately chosen for each player. A restart forgets them. */
export interface RecentWords {
  against(seats: Team[]): string[];
  note(seats: Team[], word: string): void;
}

const wordsPerPlayer = 100;
const wordsInAll = 200_000;

export function createRecentWords(): RecentWords {
  const byPlayer = new LRUCache<string, string[]>({
    maxSize: wordsInAll,
    sizeCalculation: (words) => words.length,
  });
  const idsIn = (seats: Team[]): string[] =>
    seats.flatMap((team) => team.players.map(({ id }) => id));

  return {
    against: (seats) => idsIn(seats).flatMap((id) => byPlayer.get(id) ?? []),
    note(seats, word) {
      for (const id of idsIn(seats))
        byPlayer.set(id, [...(byPlayer.get(id) ?? []), word].slice(-wordsPerPlayer));
    },
  };
}
