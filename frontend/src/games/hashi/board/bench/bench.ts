import { at } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import type { Saved, Shelf } from './saved';
import { applyStep, stepBetween, stepsKept, type Position, type Step } from './steps';
import { createSyncer, type SendMove, type Sighting } from './syncer';

export interface BenchState {
  position: Position;
  canUndo: boolean;
  canRedo: boolean;
  trouble: ProblemCode | null;
}

export interface Change {
  step: Step;
  position: Position;
}

/** The first three answer at once with what they changed, or null if that is nothing. */
export interface BenchActions {
  play: (step: Step) => Change | null;
  undo: () => Change | null;
  redo: () => Change | null;
  /** Resolves to whether the server has every bridge. */
  flush: () => Promise<boolean>;
}

interface BenchStore {
  actions: BenchActions;
  receive: (sighting: Sighting) => void;
  getState: () => BenchState;
  /** Moves are sent only while somebody listens. */
  subscribe: (listener: () => void) => () => void;
}

interface BenchOptions {
  layout: Layout;
  first: Sighting;
  send: SendMove;
  shelf: Shelf;
}

const isSame = (one: readonly number[], other: readonly number[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

/** A board in play. Tabs share its marks and history, and each sends its own edits. */
export function createBench({ layout, first, send, shelf }: BenchOptions): BenchStore {
  const listeners = new Set<() => void>();
  const isOpen = (): boolean => listeners.size > 0;
  const syncer = createSyncer({ layout, first, send, isOpen, onChange: () => save({}) });
  let shelved = shelf.get().unsent;
  syncer.edit(shelved);
  let state = read();

  function read(before?: Position): BenchState {
    const { past, future, ...saved } = shelf.get();
    const counts = syncer.counts();
    const marks = saved.marks.filter((pair) => at(counts, pair) === 0);
    const isAsBefore = before && isSame(before.counts, counts) && isSame(before.marks, marks);
    return {
      position: isAsBefore ? before : { counts, marks },
      canUndo: past.length > 0,
      canRedo: future.length > 0,
      trouble: syncer.trouble(),
    };
  }

  function refresh(): void {
    state = read(state.position);
    for (const listener of listeners) listener();
  }

  function save(change: Partial<Saved>): void {
    const unsent = syncer.unsent();
    const own = new Set([...shelved, ...unsent].map(([pair]) => pair));
    if (own.size > 0 && isOpen()) {
      const saved = shelf.get();
      const ofOtherTabs = saved.unsent.filter(([pair]) => !own.has(pair));
      shelf.set({ ...saved, ...change, unsent: [...ofOtherTabs, ...unsent] });
      shelved = unsent;
    }
    refresh();
  }

  function take(wanted: Step, record: (back: Step) => Partial<Saved>): Change | null {
    const position = applyStep(layout, state.position, wanted);
    const step = stepBetween(state.position, position);
    if (step.length === 0) return null;
    syncer.edit(step);
    save({ marks: position.marks, ...record(stepBetween(position, state.position)) });
    void syncer.flush();
    return { step, position };
  }

  /** Passes over the steps that another device has made pointless. */
  function travel(from: 'past' | 'future', to: 'past' | 'future'): Change | null {
    const saved = shelf.get();
    for (let index = saved[from].length - 1; index >= 0; index--) {
      const change = take(at(saved[from], index), (back) => ({
        [from]: saved[from].slice(0, index),
        [to]: [...saved[to], back],
      }));
      if (change) return change;
    }
    return null;
  }

  return {
    actions: {
      play: (step) =>
        take(step, (back) => ({ past: [...shelf.get().past, back].slice(-stepsKept), future: [] })),
      undo: () => travel('past', 'future'),
      redo: () => travel('future', 'past'),
      flush: syncer.flush,
    },
    receive: syncer.receive,
    getState: () => state,
    subscribe(listener) {
      const unsubscribe = shelf.subscribe(refresh);
      listeners.add(listener);
      void syncer.flush();
      return () => {
        listeners.delete(listener);
        unsubscribe();
      };
    },
  };
}
