// The stored puzzles, and for each kind and dictionary a shelf that lists them. None is ever removed.
import type { PuzzleRequest } from '@reverse-hangman/shared/contracts/puzzle';
import { rate, type Encounter } from '@reverse-hangman/shared/glicko';
import { limits } from '@reverse-hangman/shared/limits';
import { oneAtATime } from '../one-at-a-time';
import { collectionIn, type Documents, type Versioned } from '../store/collections';
import { storedFormat } from '../store/store';
import type { Label } from './choice';
import { shelfIdOf, type ProvedPuzzle } from './puzzle';

export interface Shelf extends Versioned {
  id: string;
  /** How many puzzles have been drawn for it, with those that it had already. */
  draws: number;
  labels: Label[];
}

export interface Shelves {
  shelf(request: PuzzleRequest): Promise<Shelf>;
  puzzle(id: string): Promise<ProvedPuzzle | null>;
  /** Does nothing if it is stored already. */
  keep(puzzle: ProvedPuzzle): Promise<void>;
  /** Lists puzzles that have been kept. */
  shelve(request: PuzzleRequest, made: readonly ProvedPuzzle[], draws: number): Promise<void>;
  rate(id: string, encounter: Encounter): Promise<void>;
}

/** A shelf is large, so it is written only when a rating has moved this far from its label. */
const relabelAt = 50;

const labelOf = ({ id, glicko }: ProvedPuzzle): Label => [id, Math.round(glicko.rating)];

export function openShelves(documents: Documents): Shelves {
  const idOf = ({ id }: { id: string }): string => id;
  const shelves = collectionIn<Shelf>(documents, { name: 'shelf', idOf });
  const puzzles = collectionIn<ProvedPuzzle & Versioned>(documents, { name: 'puzzle', idOf });
  const inOrder = oneAtATime();

  async function shelf(request: PuzzleRequest): Promise<Shelf> {
    const id = shelfIdOf(request);
    const empty = { format: storedFormat, version: -1, wakeAt: null, id, draws: 0, labels: [] };
    return (await shelves.load(id)) ?? empty;
  }

  const change = (request: PuzzleRequest, edit: (shelf: Shelf) => Shelf): Promise<void> =>
    inOrder(shelfIdOf(request), async () => {
      for (;;) {
        const before = await shelf(request);
        const after = edit(before);
        if (after === before || (await shelves.save({ ...after, version: before.version + 1 })))
          return;
      }
    });

  function relabelled(before: Shelf, [id, rating]: Label): Shelf {
    const at = before.labels.findIndex((old) => old[0] === id);
    const listed = before.labels[at]?.[1] ?? rating;
    if (Math.abs(listed - rating) < relabelAt) return before;
    return { ...before, labels: before.labels.with(at, [id, rating]) };
  }

  async function rateOne(id: string, encounter: Encounter): Promise<void> {
    const before = await puzzles.load(id);
    if (!before) return;
    const glicko = rate(before.glicko, [encounter]);
    const after = { ...before, version: before.version + 1, glicko };
    if (await puzzles.save(after)) await change(after, (old) => relabelled(old, labelOf(after)));
    else await rateOne(id, encounter);
  }

  return {
    shelf,
    puzzle: (id) => puzzles.load(id),
    async keep(puzzle) {
      await puzzles.save({ ...puzzle, format: storedFormat, version: 0, wakeAt: null });
    },
    shelve: (request, made, draws) =>
      change(request, (before) => {
        if (before.draws >= draws) return before;
        const ratings = new Map(before.labels);
        for (const [id, rating] of made.map(labelOf)) if (!ratings.has(id)) ratings.set(id, rating);
        return { ...before, draws, labels: [...ratings].slice(0, limits.puzzlesInStock) };
      }),
    rate: rateOne,
  };
}
