import { codeOf, untilAnswered } from '@reverse-hangman/shared/client/retry';
import { at } from '@reverse-hangman/shared/games/hashi/board';
import { spanOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { crossedBy, type Counts } from '@reverse-hangman/shared/games/hashi/position';
import type { MoveOf } from '@reverse-hangman/shared/games/registry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { applyStep, type Edit, type Step } from '../board/steps';

type BoardMove = Extract<MoveOf<'hashi'>, { type: 'bridge' | 'restart' }>;

/** Resolves to the states that the move led to. Sending again under the same key must not move twice. */
export type SendMove = (move: BoardMove, key: string) => Promise<{ version: number }[]>;

/** The bridges that the server had at one version of the game. */
export interface ServerBoard {
  version: number;
  counts: Counts;
}

interface Syncer {
  /** The server's bridges, with the unsent edits on top. */
  counts: () => Counts;
  unsent: () => Step;
  /** Why the last attempt failed. A passing trouble is tried again unasked. */
  trouble: () => ProblemCode | null;
  edit: (step: Step) => void;
  receive: (board: ServerBoard) => void;
  /** Sends what is unsent, and resolves to whether the server has it all. */
  flush: () => Promise<boolean>;
}

interface SyncerOptions {
  layout: Layout;
  first: ServerBoard;
  send: SendMove;
  /** Asked before each attempt. */
  isOpen: () => boolean;
  onChange: () => void;
}

/**
 * Brings the server into line, one move at a time. It sends only the pairs that were edited here,
 * each as it stands by then, so that two devices never undo each other's work.
 */
export function createSyncer({ layout, first, send, isOpen, onChange }: SyncerOptions): Syncer {
  let server = first;
  let trouble: ProblemCode | null = null;
  let flushing: Promise<boolean> | undefined;
  const unsent = new Map<number, number>();

  const after = (step: Step): Counts =>
    applyStep(layout, { counts: server.counts, marks: [] }, step).counts;
  const counts = (): Counts => after([...unsent]);

  /** The next move, and what it does to the server's bridges. */
  function plan([pair, count]: Edit): [BoardMove, Step] {
    if (unsent.size > 1 && counts().every((bridges) => bridges === 0))
      return [{ type: 'restart' }, layout.pairs.map((_pair, index) => [index, 0])];
    const blocker = count > 0 ? crossedBy(layout, server.counts, pair) : undefined;
    if (blocker !== undefined) return plan([blocker, 0]);
    return [{ type: 'bridge', ...spanOf(layout, pair), count }, [[pair, count]]];
  }

  function onDelay(code: ProblemCode): void {
    trouble = code;
    onChange();
  }

  async function deliver(edit: Edit): Promise<boolean> {
    const [move, step] = plan(edit);
    try {
      const states = await untilAnswered((key) => send(move, key), { isWanted: isOpen, onDelay });
      const { version } = at(states, states.length - 1);
      if (version > server.version) server = { version, counts: after(step) };
      for (const [pair, count] of step) if (unsent.get(pair) === count) unsent.delete(pair);
      trouble = null;
      return true;
    } catch (error) {
      trouble = codeOf(error);
      return trouble === 'illegal-bridge' && unsent.delete(edit[0]);
    }
  }

  function nextEdit(): Edit | undefined {
    for (const [pair, count] of unsent) if (at(server.counts, pair) === count) unsent.delete(pair);
    return unsent.entries().next().value;
  }

  async function drain(): Promise<boolean> {
    for (let edit = nextEdit(); edit; edit = nextEdit()) {
      if (!isOpen() || !(await deliver(edit))) break;
      onChange();
    }
    flushing = undefined;
    onChange();
    return unsent.size === 0;
  }

  return {
    counts,
    unsent: () => [...unsent],
    trouble: () => trouble,
    edit(step) {
      for (const [pair, holds] of step) unsent.set(pair, Math.max(holds, 0));
    },
    receive(board) {
      if (board.version < server.version) return;
      server = board;
      onChange();
    },
    flush: () => (flushing ??= Promise.resolve().then(drain)),
  };
}
