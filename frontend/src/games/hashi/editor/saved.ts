// What the server does not know of a board in play is kept in the browser.
import { maxBridges } from '@reverse-hangman/shared/games/hashi/board';
import type { Layout } from '@reverse-hangman/shared/games/hashi/layout';
import { makeBoardId } from '@reverse-hangman/shared/games/hashi/notation/board-id';
import { storedValue } from '../../../platform/storage/stored-value';
import { marked, type History, type Step } from '../board/steps';

export interface Saved extends History {
  marks: readonly number[];
  unsent: Step;
}

export interface BoardStorage {
  get: () => Saved;
  set: (saved: Saved) => void;
  /** Also hears of what another tab saves. */
  subscribe: (listener: () => void) => () => void;
}

type Entry = Partial<Record<keyof Saved | 'boardId' | 'savedAt', unknown>>;

const prefix = 'hashi-board:';
const boardsKept = 20;
const blank: Saved = { marks: [], unsent: [], past: [], future: [] };

const entryOf = (key: string): ReturnType<typeof storedValue<Entry>> =>
  storedValue<Entry>('localStorage', prefix + key);

const isWithin = (value: unknown, min: number, max: number): boolean =>
  Number.isInteger(value) && Number(value) >= min && Number(value) <= max;

const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  Array.isArray(list) && list.every(isItem);

function fits(entry: Entry, { pairs }: Layout): entry is Saved {
  const isPair = (pair: unknown): boolean => isWithin(pair, 0, pairs.length - 1);
  const isEdit = (edit: unknown): boolean =>
    Array.isArray(edit) && isPair(edit[0]) && isWithin(edit[1], marked, maxBridges);
  const isStep = (step: unknown): boolean => isListOf(step, isEdit);
  return (
    isListOf(entry.marks, isPair) &&
    isStep(entry.unsent) &&
    isListOf(entry.past, isStep) &&
    isListOf(entry.future, isStep)
  );
}

/** An entry that is damaged, or is of another board, counts as none. */
export function storageOf(key: string, layout: Layout): BoardStorage {
  const stored = entryOf(key);
  const boardId = makeBoardId(layout);
  return {
    get() {
      const entry = stored.get();
      return entry?.boardId === boardId && fits(entry, layout) ? entry : blank;
    },
    set: (saved) => stored.set({ ...saved, boardId, savedAt: Date.now() }),
    subscribe: stored.subscribe,
  };
}

export const forgetBoard = (key: string): void => entryOf(key).set(undefined);

function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((name) => name.split(prefix).slice(1));
  } catch {
    return [];
  }
}

/** Keeps this board, and those played last. */
export function forgetOldBoards(current: string): void {
  savedKeys()
    .filter((key) => key !== current)
    .map((key) => ({ key, savedAt: Number(entryOf(key).get()?.savedAt) || 0 }))
    .sort((one, other) => other.savedAt - one.savedAt)
    .slice(boardsKept - 1)
    .forEach(({ key }) => forgetBoard(key));
}
