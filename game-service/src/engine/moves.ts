// Every move takes the same way: load, find the seat, apply the rules, store, publish.
import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { MoveEnvelope } from '@reverse-hangman/shared/contracts/game';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { eventsOf } from '../events/game-events';
import type { Random } from '../games/random';
import { hasCode } from '../has-code';
import type { Channel } from '../live/hub';
import type { LastOutage } from '../live/uptime';
import type { WordService } from '../neighbours/word-service';
import type { Change, GameStore, StoredGame } from '../store/store';
import { callerFor } from '../thinking/caller';
import { lookupsFor, type LookupParts } from '../thinking/lookups';
import {
  applyEnd,
  applyMove,
  applySlowTimeout,
  applyTimeout,
  type Applied,
  type Environment,
} from './apply';
import { clockAfterOutage, keepsTime, makeUpFor } from './clock';
import type { ChooseMove } from './computer';
import { recordOf } from './record';
import { hasPeopleIn, playersOut, seatFor } from './seats';
import { withTrueDeadline, type DowntimeMs } from './slow-clock';
import { replyDue, requireGame, resultOf } from './status';
import type { GameUpdate } from './watching';

/** How a move arrived. */
export interface Sending {
  /** One that this player has used in this game before is answered without moving again. */
  key?: string;
  /** Calls to outside dictionaries are shared out by it. It is never stored. */
  address?: string;
}

export interface TrialMove extends Pick<Sending, 'address'> {
  player: Player;
  move: JsonObject;
}

export interface Replies {
  game: StoredGame;
  /** The game before each. */
  steps: StoredGame[];
}

/**
 * Callers take one game's changes in order. Another replica may still come in between: a store takes
 * only the very next revision, and null means that another change was stored first.
 */
export interface Moves {
  /** A player's move, and the computer's replies to it. A refusal is thrown. */
  move(id: string, player: Player, move: MoveEnvelope, sending: Sending): Promise<Replies>;
  /** Throws what seat 0's move would be refused with. Nothing is stored. */
  check(game: StoredGame, move: TrialMove): Promise<void>;
  /** Makes the computer's moves that are not paced, up to a player's turn. */
  reply(game: StoredGame): Promise<Replies>;
  /** Null also if the computer could not move. The turn then stays open. */
  moveComputer(game: StoredGame, seat: Seat, move: Promise<JsonObject>): Promise<StoredGame | null>;
  /** Makes up for an outage, and acts on a deadline that has passed. */
  checkClock(game: StoredGame): Promise<StoredGame | null>;
  /** As `Engine.end`. It is safe to repeat. */
  end(id: string, staysSealed?: boolean): Promise<StoredGame | null>;
  /** Stores a change that is no move. With `onlyFor`, no other seat can see it. */
  amend(game: StoredGame, fields: Partial<StoredGame>, onlyFor?: Seat): Promise<StoredGame | null>;
}

export interface MovesParts {
  store: GameStore;
  updates: Channel<GameUpdate>;
  words: WordService;
  lookups: LookupParts;
  chooseMove: ChooseMove;
  lastOutage: LastOutage;
  downtimeMs: DowntimeMs;
  random: Random;
  now: () => number;
  logger: Logger;
}

export function createMoves(parts: MovesParts): Moves {
  const { store, updates, words, lookups, chooseMove, lastOutage, random, now, logger } = parts;

  /** The games whose time ran out while nothing could be stored, and so no move either. */
  const stalled = new Set<string>();

  const move: Moves['move'] = async (id, player, envelope, sending) => {
    // In this order: a key that another replica stores after both reads makes the save fail.
    const key = sending.key === undefined ? null : `${player.id} ${sending.key}`;
    const [loaded, isRepeated] = await Promise.all([
      requireGame(store, id),
      key !== null && store.hasKey(id, key),
    ]);
    if (isRepeated) return reply(await requireGame(store, id));

    // Moves that stand in line must not keep the clock waiting behind them.
    const game = await checkClock(loaded);
    if (!game) return move(id, player, envelope, sending);

    const { seat: named, turn, ...body } = envelope;
    const seat = seatFor(game, player, { type: body.type, seat: named, turn });

    let stored;
    try {
      const sent = { seat, playerId: player.id, move: body };
      const applied = await applyMove(game, sent, environmentOf(game, player, sending.address));
      stored = await commit(game, applied, key);
    } catch (error) {
      // A move that fails through an outage of ours costs no time.
      if (hasCode(error, 'service-unavailable') && game.clock) await restartClock(game);
      throw error;
    }
    return stored ? reply(stored) : move(id, player, envelope, sending);
  };

  const check: Moves['check'] = async (game, { player, move: body, address }) => {
    const sent = { seat: 0, playerId: player.id, move: body };
    await applyMove(game, sent, environmentOf(game, player, address));
  };

  /** One write holds the game, the move, its key, its events and, at the end, the game's record. */
  async function commit(
    before: StoredGame,
    { game, move: made }: Applied,
    key: string | null = null,
  ): Promise<StoredGame | null> {
    const result = resultOf(game);
    const record =
      result && (await recordOf(game, result, [...(await store.movesOf(game.id)), made]));
    const events = eventsOf(before, game, record);
    const change = { game, move: made, key, events, released: playersOut(game) };
    return save(game.challenge?.sealed ? change : { ...change, record });
  }

  const end: Moves['end'] = async (id, staysSealed) => {
    const game = await store.load(id);
    if (!game) return null;
    const result = resultOf(game);
    if (!result) await commit(game, await applyEnd(game, environmentOf(game)));
    else if (!game.challenge?.sealed || staysSealed) return game;
    else {
      const challenge = { ...game.challenge, sealed: false };
      const open = { ...game, challenge, revision: game.revision + 1 };
      await save({ game: open, record: await recordOf(open, result, await store.movesOf(id)) });
    }
    return end(id, staysSealed);
  };

  /** Nobody hears of a change before it would survive a crash. */
  async function save(change: Change, onlyFor?: Seat): Promise<StoredGame | null> {
    if (!(await store.save(change))) return null;
    const { game } = change;
    updates.publish(game.id, { type: 'changed', game, onlyFor });
    return game;
  }

  const amend: Moves['amend'] = (game, fields, onlyFor) =>
    save({ game: { ...game, ...fields, revision: game.revision + 1 } }, onlyFor);

  /** A ranked game asks no outside dictionary. Nor does a board whose word others still guess. */
  function environmentOf(game: StoredGame, player?: Player, address?: string): Environment {
    const caller = callerFor(game);
    const checks =
      game.ranked || game.challenge
        ? words.listOnly
        : words.askedBy({ player: player?.id ?? caller, address });
    return { words: { ...checks, ...lookupsFor(caller, lookups) }, random, now };
  }

  const moveComputer: Moves['moveComputer'] = async (game, seat, chosen) => {
    const make = async (made: JsonObject): Promise<StoredGame | null> =>
      commit(
        game,
        await applyMove(game, { seat, playerId: null, move: made }, environmentOf(game)),
      );
    try {
      return await make(await chosen);
    } catch (error) {
      // The word list is gone or the moves are used up, and no person is left who could resign.
      if (hasCode(error, 'not-found', 'too-large') && !hasPeopleIn(game))
        return make({ type: 'resign' });
      logger.warn({ err: error, gameId: game.id }, 'The computer could not move');
      return null;
    }
  };

  async function reply(start: StoredGame): Promise<Replies> {
    const steps: StoredGame[] = [];
    let game = start;
    for (let turn = replyDue(game); turn; turn = replyDue(game)) {
      const made = await moveComputer(game, turn.seat, chooseMove(game, turn));
      // Two replicas may work on one reply. The one that is overtaken goes on from the other's move.
      const next = made ?? (await store.load(game.id));
      if (!next || next.revision <= game.revision) break;
      steps.push(game);
      game = next;
    }
    return { game, steps };
  }

  async function checkClock(loaded: StoredGame): Promise<StoredGame | null> {
    // An outage may have come between the loading and now.
    const game = await withTrueDeadline(loaded, parts.downtimeMs);
    const owed = keepsTime(game) && makeUpFor(await lastOutage(), game, now());
    if (owed) return amend(game, owed);
    if (!game.clock || game.clock.deadline > now()) return game;
    if (stalled.has(game.id)) return restartOverdueClock(game);
    const timedOut = await timeOut(game);
    return timedOut && (await reply(timedOut)).game;
  }

  async function timeOut(game: StoredGame): Promise<StoredGame | null> {
    // Not on a player's share of the workers, which they could fill to keep the clock from ending.
    const standIn = (seat: Seat): Promise<JsonObject> =>
      chooseMove(game, { seat, level: 'medium' }, `the clock of ${game.id}`);
    try {
      const applied =
        game.days === undefined
          ? await applyTimeout(game, standIn, environmentOf(game))
          : await applySlowTimeout(game, environmentOf(game));
      return await commit(game, applied);
    } catch (error) {
      logger.warn({ err: error, gameId: game.id }, 'The server could not move for a late seat');
      return restartOverdueClock(game);
    }
  }

  const restartClock = (game: StoredGame): Promise<StoredGame | null> =>
    amend(game, { clock: clockAfterOutage(game, now()) });

  async function restartOverdueClock(game: StoredGame): Promise<StoredGame | null> {
    stalled.add(game.id);
    const restarted = await restartClock(game);
    stalled.delete(game.id);
    return restarted;
  }

  return { move, check, reply, moveComputer, checkClock, end, amend };
}
