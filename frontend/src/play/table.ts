import { codeOf, untilAnswered } from '@reverse-hangman/shared/client/retry';
import type { GameOf, Move } from '@reverse-hangman/shared/contracts/game';
import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { momentOf } from './seats';

interface Pacer<Step> {
  /** The newest step, shown or not. */
  latest: () => Step;
  /** Shows the first step at once, unless others are waiting. Old news is ignored. */
  add: (steps: readonly Step[]) => void;
  /** As `add`, but a step with the newest version takes that step's place. */
  revise: (step: Step) => void;
  /** Shows the step that is waiting, without the rest of the pause. */
  next: () => void;
  skip: () => void;
}

interface PacerOptions<Step> {
  first: Step;
  /** How long a step stays up when another is waiting, in milliseconds. */
  pauseAfter: (step: Step) => number;
  show: (step: Step, more: boolean) => void;
}

/** Spreads moves that arrived in one answer over time, so that a person can follow them. */
function createPacer<Step extends { version: number }>({
  first,
  pauseAfter,
  show,
}: PacerOptions<Step>): Pacer<Step> {
  let latest = first;
  let waiting: Step[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function advance(): void {
    const step = waiting.shift();
    if (!step) return;
    timer = waiting.length > 0 ? setTimeout(advance, pauseAfter(step)) : undefined;
    show(step, waiting.length > 0);
  }

  function next(): void {
    clearTimeout(timer);
    advance();
  }

  function add(steps: readonly Step[]): void {
    waiting.push(...steps.filter((step) => step.version > latest.version));
    latest = waiting.at(-1) ?? latest;
    if (timer === undefined) advance();
  }

  return {
    latest: () => latest,
    add,
    revise(step) {
      if (step.version === latest.version) waiting = [...waiting.slice(0, -1), step];
      add([step]);
    },
    next,
    skip() {
      waiting = waiting.slice(-1);
      next();
    },
  };
}

export interface QueueState<Move> {
  /** The moves that the server has not answered, oldest first. */
  pending: readonly Move[];
  /** Why the oldest pending move is being sent again. */
  delay: ProblemCode | null;
  /** The last move, if it was refused. */
  refused: { move: Move; code: ProblemCode } | null;
}

interface QueueOptions<Move> {
  send: (move: Move, key: string) => Promise<void>;
  /** Whether the player is still there. */
  isWanted: () => boolean;
  onChange: (state: QueueState<Move>) => void;
}

/**
 * A move that no longer `applies` when its time comes was typed ahead, and is dropped without a word.
 * Once it has been sent, only the server can say whether it was played or came too late.
 */
type Enqueue<Move> = (move: Move, applies: () => boolean) => void;

/** Sends moves one at a time and in order, each under one key however often it takes. */
function createMoveQueue<Move>({ send, isWanted, onChange }: QueueOptions<Move>): Enqueue<Move> {
  let state: QueueState<Move> = { pending: [], delay: null, refused: null };
  let tail = Promise.resolve();

  function update(change: Partial<QueueState<Move>>): void {
    state = { ...state, ...change };
    onChange(state);
  }

  async function deliver(move: Move): Promise<void> {
    const onDelay = (delay: ProblemCode): void => update({ delay });
    try {
      await untilAnswered((key) => send(move, key), { isWanted, onDelay });
    } catch (error) {
      update({ refused: { move, code: codeOf(error) } });
    }
  }

  return (move, applies) => {
    if (state.pending.some((other) => JSON.stringify(other) === JSON.stringify(move))) return;
    update({ pending: [...state.pending, move], refused: null });
    tail = tail.then(async () => {
      if (isWanted() && applies()) await deliver(move);
      update({ pending: state.pending.slice(1), delay: null });
    });
  };
}

/** All that a table needs to know about one kind of game. */
export interface Pacing<Kind extends GameKind> {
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
  pacing: Pacing<Kind>;
  /**
   * Gives `show` every state that the move led to, in order. If `receive` heard of the last one
   * first, the others would be old news, and the computer's moves would all appear at once.
   */
  send: (move: Move<Kind>, key: string, show: (states: GameOf<Kind>[]) => void) => Promise<void>;
}

/** A player's place at a game: moves go out through a queue, states come in through a pacer. */
export function createTable<Kind extends GameKind>({
  game,
  pacing,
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
    pauseAfter: pacing.pauseAfter,
    show: (shown, more) => update({ game: shown, catchingUp: more }),
  });
  const enqueue = createMoveQueue<Move<Kind>>({
    send: (move, key) => send(move, key, pacer.add),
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
