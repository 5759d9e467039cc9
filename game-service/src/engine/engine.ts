import type { JsonObject } from '@reverse-hangman/shared/contracts/basics';
import type {
  Game,
  GameWithSteps,
  MoveEnvelope,
  NewGame,
  OpenGamesQuery,
} from '@reverse-hangman/shared/contracts/game';
import type { Page } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { OnChange } from '@reverse-hangman/shared/node/player-changes';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { trackBoards, type BoardsInPlay } from '../boards/in-play';
import type { Random } from '../games/random';
import { mapInSlices } from '../in-slices';
import type { Feed } from '../live/feed';
import type { Hub } from '../live/hub';
import type { WordService } from '../neighbours/word-service';
import { oneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import { createLibrary } from '../thinking/library';
import type { LookupParts } from '../thinking/lookups';
import { withSuggestions } from './apply';
import { computerPlayer } from './computer';
import { createMoves, type Replies, type Sending, type TrialMove } from './moves';
import { createNewGames, type NewGames, type Table } from './new-game';
import { openGamesOf } from './open-games';
import { present } from './present';
import { reseatPlayers } from './reseat';
import { requireSeats, requireWatchable } from './seats';
import { withTrueDeadlines, type DowntimeMs } from './slow-clock';
import { replyDue, requireGame, requireTurn } from './status';
import { createTimers, type Timers } from './timers';
import { createWatching } from './watching';

/** Runs every kind of game. A `Game` that it gives out holds only what the caller may see. */
export interface Engine extends Pick<NewGames, 'start' | 'checkSettings'> {
  /** A `key` that this player has used within a day gives the game that it started. */
  create(player: Player, request: NewGame, key?: string): Promise<Game>;
  /** Refuses what `start` and seat 0's first move would. Gives the settings that it would have. */
  tryOut(table: Table, first: TrialMove | null): Promise<JsonObject>;
  get(id: string, caller: Player | null): Promise<Game>;
  listOpen(player: Player, query: OpenGamesQuery): Promise<Page<Game>>;
  move(id: string, player: Player, move: MoveEnvelope, sending?: Sending): Promise<GameWithSteps>;
  /** The same for one who gets the game by watching it, and so needs no view made. */
  play(id: string, player: Player, move: MoveEnvelope, sending: Sending): Promise<Replies>;
  suggest(id: string, player: Player, letters: string[], turn?: string | null): Promise<Game>;
  react(id: string, player: Player, reaction: Reaction): Promise<void>;
  /** Ends a challenge's board as its clock would, and lifts its seal. Null if there is no such game. */
  end(id: string, staysSealed?: boolean): Promise<StoredGame | null>;
  feed: Feed;
  /** Hears each change to a game, secrets and all, until the function that it gives is called. */
  follow(id: string, listener: (game: StoredGame) => void): Promise<() => void>;
  /** For a player who has been renamed, deleted, or taken over by an account. */
  onChange: OnChange;
  timers: Timers;
  lookups: LookupParts & { boards: BoardsInPlay };
}

export interface EngineParts extends Pick<Kit, 'counters' | 'derive' | 'logger'> {
  store: GameStore;
  hub: Hub;
  redis?: Kit['redis'];
  words: WordService;
  think: LookupParts['think'];
  downtimeMs: DowntimeMs;
  random: Random;
  now: () => number;
}

export function createEngine(parts: EngineParts): Engine {
  const { hub, words, think, now } = parts;
  const boards = trackBoards(parts);
  const store = withTrueDeadlines(boards.store, parts.downtimeMs);
  const lookups = { think, library: createLibrary(words, think), boards };
  const inOrder = oneAtATime();
  const chooseMove = computerPlayer(lookups);
  const { updates, feed } = createWatching({ store, hub, now, resume: (id) => timers.resume(id) });
  const common = { ...parts, store, lookups, chooseMove, lastOutage: hub.lastOutage(now) };
  const { setUp, start, startFor, checkSettings } = createNewGames(common);
  const moves = createMoves({ ...common, updates });
  const timers = createTimers({ ...common, moves, inOrder });
  const reactions = createThrottle(parts.counters, 'reactions', 5, 15_000);

  const play: Engine['play'] = (id, player, move, sending) =>
    inOrder(id, () => moves.move(id, player, move, sending));

  /** The computer may owe a game's first move, or a reply that a crash has cut short. */
  async function afterReplies(game: StoredGame): Promise<StoredGame> {
    if (!replyDue(game)) return game;
    const { id } = game;
    return (await inOrder(id, async () => moves.reply(await requireGame(store, id)))).game;
  }

  const suggest: Engine['suggest'] = async (id, player, letters, turn) => {
    const game = await requireGame(store, id);
    const [seat] = requireSeats(game, player);
    requireTurn(game, turn);
    const suggestions = withSuggestions(game, seat, player.id, letters);
    const stored = await moves.amend(game, { suggestions }, seat);
    return stored ? present(stored, player) : suggest(id, player, letters, turn);
  };

  return {
    start,
    checkSettings,
    play,
    feed,
    timers,
    lookups,
    onChange: reseatPlayers(store, updates, inOrder),

    create: async (player, request, key) =>
      present(await afterReplies(await startFor(player, request, key)), player),

    async tryOut(table, first) {
      const game = await setUp(table);
      if (first) await moves.check(game, first);
      return game.settings;
    },

    async get(id, caller) {
      const game = await requireGame(store, id);
      requireWatchable(game, caller, now());
      return present(await afterReplies(game), caller);
    },

    listOpen: (player, query) =>
      pageByOffset(query, async (range) =>
        mapInSlices(await openGamesOf(store, player, query.turn, range), (game) =>
          present(game, player),
        ),
      ),

    async move(id, player, move, sending = {}) {
      const { game, steps } = await play(id, player, move, sending);
      return { ...present(game, player), steps: steps.map((step) => present(step, player)) };
    },

    follow: (id, listener) =>
      updates.subscribe(id, (update) => {
        if (update.type === 'changed') listener(update.game);
      }),

    end: (id, staysSealed) => inOrder(id, () => moves.end(id, staysSealed)),

    suggest: (id, player, letters, turn) => inOrder(id, () => suggest(id, player, letters, turn)),

    async react(id, player, reaction) {
      requireSeats(await requireGame(store, id), player);
      await reactions.take(player.id);
      updates.publish(id, { type: 'reaction', playerId: player.id, reaction });
    },
  };
}
