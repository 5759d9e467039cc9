import type { Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameRecord } from '@reverse-hangman/shared/contracts/history';
import { games } from '../games/registry';
import type { EventFacts, GameEvent, StoredGame } from '../store/store';

const toMove = ({ kind, state }: StoredGame): readonly Seat[] => games[kind].rules.toMove(state);

const factsOf = <Type extends GameEvent['type']>(
  type: Type,
  game: StoredGame,
): EventFacts & { type: Type } => ({
  type,
  id: `${game.id} ${game.revision} ${type}`,
  gameId: game.id,
  kind: game.kind,
  revision: game.revision,
  origin: game.origin,
  listed: game.listed,
  days: game.days,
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
