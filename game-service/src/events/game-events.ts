// What a game announces. No event holds a word, a board or a name, so any feature may pass one on.
import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';

interface Facts extends Pick<StoredGame, 'kind' | 'revision' | 'origin'> {
  /** The same each time that the event is delivered, and no other's. */
  id: string;
  gameId: string;
  at: number;
  /** By seat. */
  playerIds: string[][];
}

export type GameEvent = Facts &
  (
    | { type: 'begun' }
    /** Other seats may move than before. The deadline is the one that they had at that moment. */
    | { type: 'turn'; seats: readonly Seat[]; deadline: number | null }
    | {
        type: 'ended';
        result: GameResult;
        score: number[] | null;
        rounds: { outcome: string; points: number }[];
      }
  );

const toMove = ({ kind, state }: StoredGame): readonly Seat[] => games[kind].rules.toMove(state);

const factsOf = <Type extends GameEvent['type']>(
  type: Type,
  game: StoredGame,
): Facts & { type: Type } => ({
  type,
  id: `${game.id} ${game.revision} ${type}`,
  gameId: game.id,
  kind: game.kind,
  revision: game.revision,
  origin: game.origin,
  at: game.updatedAt,
  playerIds: game.seats.map(({ players }) => players.map((player) => player.id)),
});

/** What a change announces. A new game has no `before`, and the last move comes with its record. */
export function eventsOf(
  before: StoredGame | null,
  game: StoredGame,
  record?: GameRecord | null,
): GameEvent[] {
  if (record) {
    const { result, score } = record.summary;
    const rounds = record.rounds.map(({ outcome, points }) => ({ outcome, points }));
    return [{ ...factsOf('ended', game), result, score, rounds }];
  }
  const seats = toMove(game);
  if (before && toMove(before).join() === seats.join()) return [];
  const deadline = game.clock?.deadline ?? null;
  const turn = { ...factsOf('turn', game), seats, deadline };
  return before ? [turn] : [factsOf('begun', game), turn];
}
