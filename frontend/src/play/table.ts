import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import { createMoveQueue, type QueueState } from './move-queue';
import { createPacer } from './pacer';
import { momentOf } from './seats';

/** All that a table needs to know about one kind of game. */
export interface Rhythm<Kind extends GameKind> {
  /** How long to show this state before the opponent's next move, in milliseconds. */
  pauseAfter: (game: GameOf<Kind>) => number;
}

export interface TableState<Kind extends GameKind> extends QueueState<Move<Kind>> {
  /** The game to draw. While `catchingUp`, the server is further on. */
  game: GameOf<Kind>;
  catchingUp: boolean;
}

export interface TableActions<Kind extends GameKind> {
  /** The move is meant for the turn that is shown, and never outlives it. */
  play: (move: Move<Kind>) => void;
  /** Meant for the whole game, so it names no turn. */
  resign: (seat: number) => void;
  /** While catching up: shows the opponent's next move at once. */
  next: () => void;
  skip: () => void;
}

interface TableStore<Kind extends GameKind> {
  actions: TableActions<Kind>;
  /** Takes news of the game from anywhere but a move's own answer. */
  receive: (game: GameOf<Kind>) => void;
  getState: () => TableState<Kind>;
  subscribe: (listener: () => void) => () => void;
}

interface TableOptions<Kind extends GameKind> {
  game: GameOf<Kind>;
  rhythm: Rhythm<Kind>;
  /** Resolves to every state that the move led to, in order. */
  send: (move: Move<Kind>, key: string) => Promise<GameOf<Kind>[]>;
}

/** A player's place at a game: moves go out through a queue, states come in through a pacer. */
export function createTable<Kind extends GameKind>({
  game,
  rhythm,
  send,
}: TableOptions<Kind>): TableStore<Kind> {
  const listeners = new Set<() => void>();
  let state: TableState<Kind> = {
    game,
    catchingUp: false,
    pending: [],
    delay: null,
    refused: null,
  };

  function update(change: Partial<TableState<Kind>>): void {
    state = { ...state, ...change };
    for (const listener of listeners) listener();
  }

  const pacer = createPacer({
    first: game,
    pauseAfter: rhythm.pauseAfter,
    show: (shown, more) => update({ game: shown, catchingUp: more }),
  });
  const enqueue = createMoveQueue<Move<Kind>>({
    send: (move, key) => send(move, key).then(pacer.add),
    isWanted: () => listeners.size > 0,
    onChange: update,
  });
  const isOpen = (): boolean => pacer.latest().status === 'playing';

  return {
    actions: {
      play(move) {
        const shown = state.game;
        const isStillDue = (): boolean => isOpen() && momentOf(pacer.latest()) === momentOf(shown);
        enqueue({ ...move, turn: shown.turn }, isStillDue);
      },
      resign(seat) {
        pacer.skip();
        enqueue({ type: 'resign', seat }, isOpen);
      },
      next: pacer.next,
      skip: pacer.skip,
    },
    receive: pacer.revise,
    getState: () => state,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
