import type {
  Game,
  GameWithSteps,
  MoveEnvelope,
  NewGame,
} from '@reverse-hangman/shared/contracts/game';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import type { Reaction } from '@reverse-hangman/shared/games/reactions';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import type { Counters } from '@reverse-hangman/shared/node/counters';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import { orThrow } from '@reverse-hangman/shared/result';
import { mapInSlices } from '../in-slices';
import type { Channel } from '../live/channel';
import type { OneAtATime } from '../one-at-a-time';
import type { GameStore, StoredGame } from '../store/store';
import type { Computer, Replies } from './computer';
import type { GameEvent } from './events';
import { moveMaker, type Sending } from './move-maker';
import { replyDue } from './pace';
import { present } from './present';
import type { Referee } from './referee';
import { requireGame } from './require-game';
import { firstSeatOf, requireWatchable } from './seats';
import { gameStarter } from './starter';
import { withSuggestions } from './suggestions';
import type { Timekeeper } from './timekeeper';
import { requireTurn } from './turn';

/** Runs every kind of game. What it gives out is always a game as the caller may see it. */
export interface Engine {
  /** A `key` that this player has used within a day gives the game that it started. */
  create(player: Player, request: NewGame, key?: string): Promise<Game>;
  get(id: string, caller: Player | null): Promise<Game>;
  listOpen(player: Player, query: PageQuery): Promise<Page<Game>>;
  move(id: string, player: Player, move: MoveEnvelope, sending?: Sending): Promise<GameWithSteps>;
  /** The same for one who watches the game, and so needs only its version. */
  moveBriefly(id: string, player: Player, move: MoveEnvelope, sending: Sending): Promise<number>;
  suggest(id: string, player: Player, letters: string[], turn?: string | null): Promise<Game>;
  react(id: string, player: Player, reaction: Reaction): Promise<void>;
}

export interface EngineParts {
  store: GameStore;
  referee: Referee;
  computer: Computer;
  timekeeper: Timekeeper;
  events: Channel<GameEvent>;
  inOrder: OneAtATime;
  counters: Counters;
  derive: Kit['derive'];
  now: () => number;
}

export function createEngine({
  store,
  referee,
  computer,
  timekeeper,
  events,
  inOrder,
  counters,
  derive,
  now,
}: EngineParts): Engine {
  const reactionThrottle = createThrottle(counters, 'reactions', 5, 15_000);
  const makeMove = moveMaker(store, referee, timekeeper);
  const start = gameStarter(store, referee, derive, now);

  /** Tries a change on the latest game until no other comes in between. */
  async function change(
    id: string,
    attempt: (game: StoredGame) => Promise<StoredGame | null>,
  ): Promise<StoredGame> {
    return (await attempt(await requireGame(store, id))) ?? change(id, attempt);
  }

  const play = (
    id: string,
    player: Player,
    move: MoveEnvelope,
    sending: Sending,
  ): Promise<Replies> =>
    inOrder(id, async () => {
      const game = await makeMove(id, player, move, sending);
      return replyDue(game) ? computer.reply(game) : { game, steps: [] };
    });

  /** The game after the replies that the computer owes. */
  async function resumed(game: StoredGame, caller: Player | null): Promise<Game> {
    if (!replyDue(game)) return present(game, caller);
    const { id } = game;
    const replies = await inOrder(id, async () => computer.reply(await requireGame(store, id)));
    return present(replies.game, caller);
  }

  return {
    create: async (player, request, key) => resumed(await start(player, request, key), player),

    async get(id, caller) {
      const game = await requireGame(store, id);
      requireWatchable(game, caller, now());
      return resumed(game, caller);
    },

    listOpen: (player, query) =>
      pageByOffset(query, async (range) =>
        mapInSlices(await store.openGamesOf(player.id, range), (game) => present(game, player)),
      ),

    async move(id, player, move, sending = {}) {
      const { game, steps } = await play(id, player, move, sending);
      return { ...present(game, player), steps: steps.map((step) => present(step, player)) };
    },

    moveBriefly: async (id, player, move, sending) =>
      (await play(id, player, move, sending)).game.version,

    suggest: (id, player, letters, turn) =>
      inOrder(id, async () => {
        const amended = await change(id, (game) => {
          const seat = orThrow(firstSeatOf(game, player));
          requireTurn(game, turn);
          return referee.amend(
            game,
            { suggestions: withSuggestions(game, seat, player.id, letters) },
            seat,
          );
        });
        return present(amended, player);
      }),

    async react(id, player, reaction) {
      orThrow(firstSeatOf(await requireGame(store, id), player));
      await reactionThrottle.take(player.id);
      events.publish(id, { type: 'reaction', playerId: player.id, reaction });
    },
  };
}
