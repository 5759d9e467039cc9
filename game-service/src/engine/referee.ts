import type { JsonObject, Seat } from '@reverse-hangman/shared/contracts/basics';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Words } from '../games/game';
import type { Random } from '../games/random';
import { games } from '../games/registry';
import type { Channel } from '../live/channel';
import type { WordService } from '../neighbours/word-service';
import type { Change, GameStore, StoredGame } from '../store/store';
import { callerFor } from '../thinking/caller';
import { lookupsFor, type LookupParts } from '../thinking/lookups';
import { advance, noteMover, resultOf } from './advance';
import { clockAfterOutage } from './clock';
import { draftOf } from './draft';
import type { GameEvent } from './events';
import { isoTime } from '../iso-time';
import { judgeMove, judgeTimeout, type Court, type Ruling, type StandIn, type Turn } from './judge';
import { checkSettings, newGame, type Table } from './new-game';
import { timersKept } from './pace';
import { changesBetween, recordOf } from './record';
import { seatsOut } from './seats';

/**
 * Applies the rules, stores what comes of it, and then publishes. Whose turn it is, is the caller's
 * concern. A refusal is thrown; null means that another change was stored first.
 */
export interface Referee {
  /** Gives them with their defaults filled in. */
  checkSettings(kind: GameKind, settings: JsonObject, hostId: string): Promise<JsonObject>;
  /** If `beforeStoring` throws, nothing is stored. */
  start(table: Table, beforeStoring?: (gameId: string) => Promise<void>): Promise<StoredGame>;
  apply(game: StoredGame, turn: Turn): Promise<StoredGame | null>;
  timeOut(game: StoredGame, standIn: StandIn): Promise<StoredGame | null>;
  restartClock(game: StoredGame): Promise<StoredGame | null>;
  /** Stores a change that is no move. */
  amend(
    game: StoredGame,
    fields: Partial<
      Pick<StoredGame, 'clock' | 'computerAt' | 'suggestions' | 'updatedAt' | 'state'>
    >,
    onlyFor?: Seat,
  ): Promise<StoredGame | null>;
}

export interface RefereeParts extends LookupParts {
  store: GameStore;
  words: WordService;
  events: Channel<GameEvent>;
  random: Random;
  now: () => number;
  /** Called once a finished game is in the outbox. */
  onFinished: (game: StoredGame) => Promise<void>;
}

export function createReferee({
  store,
  words,
  events,
  random,
  now,
  onFinished,
  ...lookups
}: RefereeParts): Referee {
  const wordsFor = (caller: string, checks: WordService['listOnly'] = words): Words => ({
    ...checks,
    ...lookupsFor(caller, lookups),
  });
  const checksFor = (game: StoredGame, turn?: Turn): WordService['listOnly'] =>
    game.venue?.ranked
      ? words.listOnly
      : {
          ...words,
          check: (word, dictionary, options) =>
            words
              .askedBy({ player: turn?.playerId ?? callerFor(game), address: turn?.address })
              .check(word, dictionary, options),
        };
  const courtFor = (game: StoredGame, turn?: Turn): Court => ({
    words: wordsFor(callerFor(game), checksFor(game, turn)),
    random,
    now: now(),
  });

  async function save(change: Change, onlyFor?: Seat): Promise<StoredGame | null> {
    if (!(await store.save(change))) return null;
    const { game } = change;
    events.publish(game.id, { type: 'changed', game, onlyFor });
    if (change.record) await onFinished(game);
    return game;
  }

  async function enforce(
    before: StoredGame,
    ruling: Ruling,
    court: Court,
  ): Promise<StoredGame | null> {
    const { turn } = ruling;
    const game = draftOf(before);
    game.version++;
    const definition = games[game.kind];
    const state =
      (await definition.explain?.(before.state, ruling.state, court.words)) ?? ruling.state;
    game.state =
      definition.close && definition.rules.result(state)
        ? await definition.close(state, court.words)
        : state;
    game.missed = ruling.missed;
    game.forfeited = ruling.forfeited;
    noteMover(game, turn);
    if (ruling.clock === null) game.clock = null;
    game.computerAt = timersKept(before, game, turn.seat);
    advance(game, now(), random);

    const { seat, playerId, key } = turn;
    const move = {
      seat,
      playerId,
      move: turn.move,
      at: isoTime(game.updatedAt),
      ...changesBetween(before, game),
    };
    const result = resultOf(game);
    const record =
      result && (await recordOf(game, result, [...(await store.movesOf(game.id)), move]));
    const released: string[] = [];
    for (const out of seatsOut(game))
      for (const { id } of game.seats[out]?.players ?? []) released.push(id);
    return save({ game, move, key, record, released });
  }

  const amend: Referee['amend'] = (game, fields, onlyFor) =>
    save({ game: Object.assign(draftOf(game), fields) }, onlyFor);

  return {
    checkSettings: (kind, settings, hostId) => checkSettings(kind, settings, wordsFor(hostId)),

    async start(table, beforeStoring) {
      const game = await newGame(table, wordsFor(callerFor(table)), random, now);
      await beforeStoring?.(game.id);
      if (await store.create(game)) return game;
      throw new ProblemError(
        'already-playing',
        'One of the players is still in another online game.',
      );
    },

    async apply(game, turn) {
      const court = courtFor(game, turn);
      return enforce(game, await judgeMove(game, turn, court), court);
    },
    async timeOut(game, standIn) {
      const court = courtFor(game);
      return enforce(game, await judgeTimeout(game, standIn, court), court);
    },
    restartClock: (game) => amend(game, { clock: clockAfterOutage(game, now()) }),
    amend,
  };
}
