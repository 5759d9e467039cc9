import { at } from '@reverse-hangman/shared/games/hashi/board';
import { layoutOf, type Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { countsOf } from '@reverse-hangman/shared/games/hashi/position';
import type { ViewOf } from '@reverse-hangman/shared/games/registry';
import type { ProblemCode } from '@reverse-hangman/shared/problems';
import { useEffect, useState, useSyncExternalStore } from 'react';
import { applyStep, stepBetween, stepsKept, type Position, type Step } from '../board/steps';
import { forgetOldBoards, storageOf, type BoardStorage, type Saved } from './saved';
import { createSyncer, type SendMove, type ServerBoard } from './syncer';

interface EditorState {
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
interface EditorActions {
  play: (step: Step) => Change | null;
  undo: () => Change | null;
  redo: () => Change | null;
  /** Resolves to whether the server has every bridge. */
  flush: () => Promise<boolean>;
}

interface EditorStore {
  actions: EditorActions;
  receive: (board: ServerBoard) => void;
  getState: () => EditorState;
  /** Moves are sent only while somebody listens. */
  subscribe: (listener: () => void) => () => void;
}

interface EditorOptions {
  layout: Layout;
  first: ServerBoard;
  send: SendMove;
  storage: BoardStorage;
}

const isSame = (one: readonly number[], other: readonly number[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

/** A board in play. Tabs share its marks and history, and each sends its own edits. */
export function createEditor({ layout, first, send, storage }: EditorOptions): EditorStore {
  const listeners = new Set<() => void>();
  const isOpen = (): boolean => listeners.size > 0;
  const syncer = createSyncer({ layout, first, send, isOpen, onChange: () => save({}) });
  let stashed = storage.get().unsent;
  syncer.edit(stashed);
  let state = read();

  function read(before?: Position): EditorState {
    const { past, future, ...saved } = storage.get();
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
    const own = new Set([...stashed, ...unsent].map(([pair]) => pair));
    if (own.size > 0 && isOpen()) {
      const saved = storage.get();
      const ofOtherTabs = saved.unsent.filter(([pair]) => !own.has(pair));
      storage.set({ ...saved, ...change, unsent: [...ofOtherTabs, ...unsent] });
      stashed = unsent;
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
    const saved = storage.get();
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
        take(step, (back) => ({
          past: [...storage.get().past, back].slice(-stepsKept),
          future: [],
        })),
      undo: () => travel('past', 'future'),
      redo: () => travel('future', 'past'),
      flush: syncer.flush,
    },
    receive: syncer.receive,
    getState: () => state,
    subscribe(listener) {
      const unsubscribe = storage.subscribe(refresh);
      listeners.add(listener);
      void syncer.flush();
      return () => {
        listeners.delete(listener);
        unsubscribe();
      };
    },
  };
}

export type Editor = EditorState & EditorActions & { layout: Layout };

export interface EditorSource {
  /** Once the board has been given out. */
  view: Pick<ViewOf<'hashi'>, 'width' | 'height' | 'islands' | 'bridges'>;
  /** That of the game which the view is from. */
  version: number;
  /** Names this board in the browser's storage: the game's id will do. */
  storageKey: string;
  send: SendMove;
}

/** Bound to the first board, key and `send` that it is given. */
export function useEditor({ view, version, storageKey, send }: EditorSource): Editor {
  const [layout] = useState(() => layoutOf(view));
  const [editor] = useState(() =>
    createEditor({
      layout,
      first: { version, counts: countsOf(layout, view.bridges) },
      send,
      storage: storageOf(storageKey, layout),
    }),
  );
  useEffect(() => forgetOldBoards(storageKey), [storageKey]);
  useEffect(
    () => editor.receive({ version, counts: countsOf(layout, view.bridges) }),
    [editor, layout, version, view.bridges],
  );

  return { layout, ...useSyncExternalStore(editor.subscribe, editor.getState), ...editor.actions };
}
