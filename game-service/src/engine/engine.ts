import type {
  Game,
  GameWithSteps,
  MoveEnvelope,
  NewGame,
} from '@reverse-hangman/shared/contracts/game';
import type { Page, PageQuery } from '@reverse-hangman/shared/contracts/page';
import type { Player } from '@reverse-hangman/shared/contracts/player';
import { pageByOffset } from '@reverse-hangman/shared/node/paging';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { orThrow } from '@reverse-hangman/shared/result';
import type { GameStore, StoredGame } from '../store/store';
import { computerToMove, type PlayComputer } from './computer-turns';
import { oneAtATime } from './one-at-a-time';
import { present } from './present';
import type { Referee } from './referee';
import { seatFor, seatingFor } from './seats';

/** Runs every kind of game. What it gives out is always a game as the caller may see it. */
export interface Engine {
  create(player: Player, request: NewGame): Promise<Game>;
  get(id: string, caller: Player | null): Promise<Game>;
  listOpen(player: Player, query: PageQuery): Promise<Page<Game>>;
  /** A `key` that this player has used in this game before is answered without moving again. */
  move(id: string, player: Player, move: MoveEnvelope, key?: string): Promise<GameWithSteps>;
}

export interface EngineParts {
  store: GameStore;
  referee: Referee;
  playComputer: PlayComputer;
}

export function createEngine({ store, referee, playComputer }: EngineParts): Engine {
  const inOrder = oneAtATime();

  async function load(id: string): Promise<StoredGame> {
    const game = await store.load(id);
    if (game) return game;
    throw new ProblemError(
      'not-found',
      'There is no live game with this id. A finished one is in the history.',
    );
  }

  const withComputerMoves = async (game: StoredGame): Promise<StoredGame> =>
    (await playComputer(game)).at(-1) ?? game;

  async function applyOnce(
    id: string,
    player: Player,
    move: MoveEnvelope,
    key: string | null,
  ): Promise<StoredGame> {
    for (;;) {
      const game = await load(id);
      if (key !== null && (await store.hasKey(id, key))) return game;
      const seat = orThrow(seatFor(game, player, move));
      const moved = await referee.apply(game, { seat, playerId: player.id, move, key });
      if (moved) return moved;
    }
  }

  return {
    async create(player, request) {
      const { kind, opponent, settings } = request;
      const seats = orThrow(seatingFor(player, request));
      const game = await referee.start({ kind, opponent, settings, seats });
      return present(await inOrder(game.id, () => withComputerMoves(game)), player);
    },

    async get(id, caller) {
      const game = await load(id);
      if (!computerToMove(game)) return present(game, caller);
      return present(await inOrder(id, async () => withComputerMoves(await load(id))), caller);
    },

    listOpen: (player, query) =>
      pageByOffset(query, async (range) =>
        (await store.openGamesOf(player.id, range)).map((game) => present(game, player)),
      ),

    move: (id, player, move, key) =>
      inOrder(id, async () => {
        const moved = await applyOnce(
          id,
          player,
          move,
          key === undefined ? null : `${player.id} ${key}`,
        );
        const steps = [moved, ...(await playComputer(moved))];
        const last = steps.pop() ?? moved;
        return { ...present(last, player), steps: steps.map((step) => present(step, player)) };
      }),
  };
}
