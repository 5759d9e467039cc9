import { isDeepStrictEqual } from 'node:util';
import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type { GameResult } from '@reverse-hangman/shared/contracts/game';
import type { GameRecord, RecordedMove, Replay } from '@reverse-hangman/shared/contracts/history';
import { pack } from '@reverse-hangman/shared/node/packing';
import { games } from '../games/registry';
import type { StoredGame } from '../store/store';
import { dictionaryIn, publicSettings, usesUpload } from './dictionary';

/**
 * The fields of the spectator's view that differ between two versions of a game. Those that the
 * moves spell out come with the last move alone.
 */
export function changesBetween(before: StoredGame, after: StoredGame): JsonObject {
  const { rules, spelledByMoves = [] } = games[after.kind];
  const old = rules.view(before.state, 'spectator');
  const isLast = rules.result(after.state) !== null;
  return Object.fromEntries(
    Object.entries(rules.view(after.state, 'spectator')).filter(([field, value]) =>
      spelledByMoves.includes(field) ? isLast : !isDeepStrictEqual(value, old[field]),
    ),
  );
}

export function recordOf(game: StoredGame, result: GameResult, moves: RecordedMove[]): GameRecord {
  const { id, kind, opponent, venue, daily, settings, seats, opening } = game;
  const ranked = venue?.ranked ?? false;
  const { score, rounds, solves } = games[kind].facts(game.state, seats);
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
    },
    listed: venue?.listed ?? false,
    dictionary: dictionaryIn(settings),
    replay: pack({ opening, moves } satisfies Replay).toString('base64'),
    rounds: usesUpload(settings) ? rounds.map((round) => ({ ...round, listable: false })) : rounds,
    solves,
  };
}
