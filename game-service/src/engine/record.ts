import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { GameRecord, RecordedMove, Replay } from '@reverse-hangman/shared/contracts/history';
import { pack } from '@reverse-hangman/shared/node/packing';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { dictionaryIn, publicSettings, usesUpload } from './dictionary';

/** For JSON. Several times as fast as `isDeepStrictEqual`. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one) || Array.isArray(other)) {
    if (!Array.isArray(one) || !Array.isArray(other) || one.length !== other.length) return false;
    return one.every((item, index) => isSame(item, other[index]));
  }
  return isSame(Object.entries(one), Object.entries(other));
}

/**
 * The fields of the spectator's view that differ between two versions of a game. Those that the
 * moves spell out come with the last move alone.
 */
export function changesBetween(before: StoredGame, after: StoredGame): JsonObject {
  const { rules, spelledByMoves = [] } = games[after.kind];
  const old = rules.view(before.state, 'spectator');
  const isLast = rules.result(after.state) !== null;
  const view = rules.view(after.state, 'spectator');
  const changes: JsonObject = {};
  for (const field in view) {
    if (spelledByMoves.includes(field) ? isLast : !isSame(view[field], old[field]))
      changes[field] = view[field];
  }
  return changes;
}

export function recordOf(game: StoredGame, result: GameResult, moves: RecordedMove[]): GameRecord {
  const { id, kind, opponent, venue, daily, settings, seats, opening } = game;
  const ranked = venue?.ranked ?? false;
  const { score, board, rounds: played, solves, tooFast } = games[kind].facts(game.state, seats);
  const rounds = result.reason === 'called-off' ? [] : played;
  const startedAt = new Date(game.startedAt).toISOString();
  const finishedAt = new Date(game.updatedAt).toISOString();
  return {
    summary: {
      id,
      kind,
      opponent,
      ranked,
      daily,
      settings: publicSettings(settings),
      seats,
      startedAt,
      finishedAt,
      result,
      score,
      ...(board && { board }),
    },
    listed: venue?.listed ?? false,
    dictionary: dictionaryIn(settings),
    replay: pack({ opening, moves } satisfies Replay).toString('base64'),
    rounds: usesUpload(settings) ? rounds.map((round) => ({ ...round, listable: false })) : rounds,
    solves,
    ...(tooFast && { tooFast }),
  };
}
