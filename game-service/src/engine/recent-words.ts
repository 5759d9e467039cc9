import { LRUCache } from 'lru-cache';

/** The words that the computer has lately chosen for each player. A restart forgets them. */
export interface RecentWords {
  against(playerIds: string[]): string[];
  note(playerIds: string[], word: string): void;
}

const wordsPerPlayer = 100;
const wordsInAll = 200_000;

export function createRecentWords(): RecentWords {
  const byPlayer = new LRUCache<string, string[]>({
    maxSize: wordsInAll,
    sizeCalculation: (words) => words.length,
  });

  return {
    against: (playerIds) => playerIds.flatMap((id) => byPlayer.get(id) ?? []),
    note(playerIds, word) {
      for (const id of playerIds)
        byPlayer.set(id, [...(byPlayer.get(id) ?? []), word].slice(-wordsPerPlayer));
    },
  };
}
