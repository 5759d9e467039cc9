import { randomUUID } from 'node:crypto';
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import { limits } from '@reverse-hangman/shared/limits';
import { parse } from '@reverse-hangman/shared/node/input';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import type { Words } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import { gameFormat, type GameStore, type StoredGame } from '../store/store';
import { changesBetween, recordOf } from './record';

export interface Turn {
  seat: Seat;
  /** Null for the computer. */
  playerId: string | null;
  /** As it was sent: the referee checks it against the game's contract. */
  move: JsonObject;
  key: string | null;
}

/** Applies the rules and stores what comes of it. Whose turn it is, is the caller's concern. */
export interface Referee {
  start(table: Pick<StoredGame, 'kind' | 'opponent' | 'settings' | 'seats'>): Promise<StoredGame>;
  /** Null if another move was stored first. A refused move throws, and changes nothing. */
  apply(game: StoredGame, turn: Turn): Promise<StoredGame | null>;
}

export interface RefereeParts {
  store: GameStore;
  words: Words;
  random: Random;
  now: () => number;
  /** Called once a finished game is in the outbox. */
  onFinished: () => void;
}

const dayMs = 86_400_000;

/** How long a game is kept after its last move. */
export const keptMs = { playing: 30 * dayMs, over: dayMs };

export function createReferee({ store, words, random, now, onFinished }: RefereeParts): Referee {
  async function judge(
    game: StoredGame,
    turn: Turn,
  ): Promise<{ move: JsonObject; state: unknown }> {
    const definition = games[game.kind];
    const { rules, contract } = definition;
    if (turn.move.type === 'resign') {
      return { move: { type: 'resign' }, state: rules.resign(game.state, turn.seat) };
    }
    if (game.version >= limits.movesPerGame) {
      throw new ProblemError(
        'too-large',
        `A game has at most ${limits.movesPerGame} moves. This one can only be resigned.`,
      );
    }
    const move = parse(contract.move, turn.move);
    const action = orThrow(await definition.toAction(move, game.state, words));
    const context = { random, playerId: turn.playerId };
    return { move, state: orThrow(rules.play(game.state, turn.seat, action, context)) };
  }

  return {
    async start(table) {
      const definition = games[table.kind];
      const settings = parse(definition.contract.settings, table.settings, 'settings');
      const setup = orThrow(await definition.toSetup(settings, words));
      const state = definition.rules.start(setup, { random, playerId: null });
      const time = now();
      const game: StoredGame = {
        ...table,
        format: gameFormat,
        id: randomUUID(),
        version: 0,
        settings,
        startedAt: time,
        updatedAt: time,
        expiresAt: time + keptMs.playing,
        opening: definition.rules.view(state, 'spectator'),
        state,
      };
      await store.create(game);
      return game;
    },

    async apply(before, turn) {
      const { move, state } = await judge(before, turn);
      const result = games[before.kind].rules.result(state);
      const time = now();
      const expiresAt = time + (result ? keptMs.over : keptMs.playing);
      const game = { ...before, version: before.version + 1, updatedAt: time, expiresAt, state };

      const { seat, playerId, key } = turn;
      const at = new Date(time).toISOString();
      const recorded = { seat, playerId, at, move, changes: changesBetween(before, game) };
      const record =
        result && recordOf(game, result, [...(await store.movesOf(game.id)), recorded]);
      if (!(await store.save({ game, move: recorded, key, record }))) return null;

      if (record) onFinished();
      return game;
    },
  };
}
