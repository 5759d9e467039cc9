// One player's part in one challenge.
import { hash } from 'node:crypto';
import type { PlayedWord, Score } from '@reverse-hangman/shared/contracts/challenge';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Schema, Versioned } from '../store/collections';

/** The guesses are one text, a line each, since a full table has two million of them. */
export type StoredScore = Score & { guesses: string };

export const guessesOf = (score?: StoredScore | null): string[] =>
  score?.guesses ? score.guesses.split('\n') : [];

export interface Entrant extends Versioned {
  /** The code, and the id that the player had on entering. */
  id: string;
  code: string;
  /** Random. The ids of their boards follow from it. */
  key: string;
  player: Player;
  /** The account that took over this guest, but had entered by itself as well. */
  heirId?: string;
  /** Only a `player` is in the table. */
  standing: 'player' | 'maker' | 'removed';
  /** The number of the last word for which they have had a board. */
  begun: number;
  /** By word, up to the last that they have finished. In a party, they may have missed some. */
  scores: (StoredScore | null)[];
}

export const entrantIdOf = (code: string, playerId: string): string => `${code} ${playerId}`;

export const entrantLists = {
  in: (code: string): string => `challenge ${code}`,
  of: (playerId: string): string => `player ${playerId}`,
  shownTo: (playerId: string): string => `shown ${playerId}`,
  /** Has the one entrant of an account that entered as a guest. */
  takenOver: (code: string, playerId: string): string => `taken ${code} ${playerId}`,
};

export const entrantsSchema: Schema<Entrant> = {
  name: 'entrant',
  idOf: ({ id }) => id,
  listsOf: ({ id, code, player, heirId, standing }) => [
    entrantLists.in(code),
    entrantLists.of(heirId ?? player.id),
    ...(standing === 'removed' ? [] : [entrantLists.shownTo(player.id)]),
    ...(id === entrantIdOf(code, player.id) ? [] : [entrantLists.takenOver(code, player.id)]),
  ],
};

export function boardIdOf({ key }: Entrant, number: number): string {
  const hex = hash('sha256', `${key} ${number}`);
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-${hex.slice(12, 16)}-${hex.slice(16, 20)}-${hex.slice(20, 32)}`;
}

/** The number of the word whose board they have begun, and that has no score yet. */
export const numberInPlay = ({ begun, scores }: Entrant): number | null =>
  begun > 0 && !scores[begun - 1] ? begun : null;

/** A word keeps its first score. */
export function withScore(entrant: Entrant, number: number, score: StoredScore): Entrant {
  if (entrant.scores[number - 1]) return entrant;
  const scores = Array.from({ length: Math.max(entrant.scores.length, number) }, (_score, index) =>
    index === number - 1 ? score : (entrant.scores[index] ?? null),
  );
  return { ...entrant, scores, begun: Math.max(entrant.begun, number) };
}

/** A blocked word counts as done, with no board and no outcome. */
export const passedOver: StoredScore = { outcome: null, points: 0, guesses: '' };

/** One for each word. Scores after the first `shown` are held back. */
export const playedWordsOf = (
  entrant: Entrant | null,
  wordCount: number,
  shown: number,
): PlayedWord[] =>
  Array.from({ length: wordCount }, (_word, index) => {
    const score = entrant?.scores[index];
    const gameId =
      entrant && (score?.outcome || entrant.begun === index + 1)
        ? boardIdOf(entrant, index + 1)
        : null;
    if (!score || index >= shown) return { outcome: null, points: 0, gameId, guesses: [] };
    const { outcome, points, timeMs } = score;
    const played = { outcome, points, timeMs, guesses: guessesOf(score), gameId };
    return outcome === null ? { ...played, passedOver: true } : played;
  });

export interface Totals {
  points: number;
  timeMs: number;
  played: number;
}

/** Of the first `shown` words. */
export function totalsOf({ scores }: Entrant, shown: number): Totals {
  const totals = { points: 0, timeMs: 0, played: 0 };
  for (const score of scores.slice(0, shown)) {
    if (!score) continue;
    totals.points += score.points;
    totals.timeMs += score.timeMs ?? 0;
    totals.played++;
  }
  return totals;
}

export interface Ranked extends Totals {
  entrant: Entrant;
  place: number;
}

/** The best first, by the first `shown` words. Those who share a place keep their order. */
export function rank(entrants: readonly Entrant[], shown: number): Ranked[] {
  const byMerit = (a: Totals, b: Totals): number => b.points - a.points || a.timeMs - b.timeMs;
  const rows = entrants
    .map((entrant) => ({ ...totalsOf(entrant, shown), entrant, place: 1 }))
    .sort(byMerit);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    if (above) row.place = byMerit(above, row) === 0 ? above.place : index + 1;
  });
  return rows;
}
