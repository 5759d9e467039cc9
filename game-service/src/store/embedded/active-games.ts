import { wakeTimeOf, type Change, type KeyedMove, type StoredGame } from '../store';
import type { Participant, Statements } from './database';
import { movesPerRow, stepBetween, textOf, type GameRows } from './journal';

interface Active {
  game: StoredGame;
  /** The revision in the tables. */
  foldedRevision: number;
  /** The moves made since, each the JSON of a `KeyedMove`. */
  unfolded: string[];
  /**
   * Of all its keys, or null if it has left memory since its first move. They spare a new key the
   * query, which would make a move by socket about a tenth dearer.
   */
  fingerprints: number[] | null;
}

/** Keeps in memory the games that have changed lately. Its writes belong inside a commit. */
export interface ActiveGames extends Participant {
  all: ReadonlyMap<string, Readonly<Active>>;
  load(id: string): StoredGame | null;
  /** A few at a time. */
  movesOf(id: string): Iterable<KeyedMove[]>;
  hasKey(id: string, key: string): boolean;
  /** The ids of those whose wake time has come. */
  due(now: number): string[];
  add(game: StoredGame): void;
  /** False unless the game is the very next revision. */
  save(change: Change): boolean;
  /** Brings the tables up to date with a game. One that has not changed leaves memory. */
  fold(id: string): void;
  /** Folds a game, and lets it leave memory in any case. */
  retire(id: string): void;
  /** The journal's, which rises by one with each step. */
  position(): number;
  trimUpTo(position: number): void;
}

/** FNV-1a, cut to the integers that V8 keeps unboxed. */
function fingerprint(key: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
  return hash >> 1;
}

/** Call `recover` first: it takes the journal to be empty. */
export function activeGames({ writer }: Statements, rows: GameRows): ActiveGames {
  const insertSteps = writer('INSERT INTO journal VALUES (?, ?)');
  const deleteSteps = writer('DELETE FROM journal WHERE position <= ?');
  const all = new Map<string, Active>();
  let position = 0;
  /** Those of the commit under way. */
  const steps: string[] = [];
  const undo: (() => void)[] = [];

  function place(id: string, active: Active | undefined): void {
    if (active) all.set(id, active);
    else all.delete(id);
  }

  function set(id: string, active: Active | undefined): void {
    const before = all.get(id);
    undo.push(() => place(id, before));
    place(id, active);
  }

  const folded = (game: StoredGame, fingerprints: number[] | null): Active => ({
    game,
    foldedRevision: game.revision,
    unfolded: [],
    fingerprints,
  });

  function fromTables(id: string): Active | null {
    const game = rows.game(id);
    return game && folded(game, game.version === 0 ? [] : null);
  }

  function* movesOf(id: string): Iterable<KeyedMove[]> {
    yield* rows.rowsOfMoves(id);
    yield JSON.parse(`[${all.get(id)?.unfolded.join() ?? ''}]`) as KeyedMove[];
  }

  function hasKey(id: string, key: string): boolean {
    const { fingerprints, unfolded = [] } = all.get(id) ?? {};
    if (fingerprints && !fingerprints.includes(fingerprint(key))) return false;
    const json = JSON.stringify(key);
    return unfolded.some((made) => made.endsWith(`,"key":${json}}`)) || rows.hasKey(id, json);
  }

  function fold(id: string): void {
    const active = all.get(id);
    if (!active) return;
    const hasChanged = active.game.revision > active.foldedRevision;
    if (hasChanged) rows.write(active.game, active.unfolded);
    set(id, hasChanged ? folded(active.game, active.fingerprints) : undefined);
  }

  return {
    all,
    load: (id) => all.get(id)?.game ?? rows.game(id),
    movesOf,
    hasKey,
    due(now) {
      const ids: string[] = [];
      for (const { game } of all.values())
        if ((wakeTimeOf(game) ?? Infinity) <= now) ids.push(game.id);
      return ids;
    },
    add(game) {
      rows.write(game, []);
      set(game.id, folded(game, []));
    },
    save({ game, move, key = null }) {
      const active = all.get(game.id) ?? fromTables(game.id);
      if (active?.game.revision !== game.revision - 1) return false;
      if (!all.has(game.id)) set(game.id, active);

      const { game: before, unfolded, fingerprints } = active;
      const made = move ? textOf({ move, key }) : null;
      steps.push(stepBetween(before, game, made));
      position++;
      active.game = game;
      if (made !== null) unfolded.push(made);
      if (key !== null) fingerprints?.push(fingerprint(key));
      undo.push(() => {
        active.game = before;
        if (made !== null) unfolded.pop();
        if (key !== null) fingerprints?.pop();
      });
      if (unfolded.length >= movesPerRow) fold(game.id);
      return true;
    },
    fold,
    retire(id) {
      fold(id);
      set(id, undefined);
    },
    position: () => position,
    trimUpTo: (last) => void deleteSteps(last),
    beforeCommit() {
      if (steps.length > 0) insertSteps(position, `[${steps.splice(0).join()}]`);
    },
    committed: () => void (undo.length = 0),
    rolledBack() {
      steps.length = 0;
      for (const step of undo.splice(0).reverse()) step();
    },
  };
}
