import { codeOf, untilAnswered } from '@reverse-hangman/shared/client/retry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';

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
export type Enqueue<Move> = (move: Move, applies: () => boolean) => void;

/** Sends moves one at a time and in order, each under one key however often it takes. */
export function createMoveQueue<Move>({
  send,
  isWanted,
  onChange,
}: QueueOptions<Move>): Enqueue<Move> {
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
