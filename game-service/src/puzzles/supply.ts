// Deals puzzles from the shelves, and has more made before a player runs out.
import type { PuzzleRequest } from '@reverse-hangman/shared/contracts/puzzle';
import type { Encounter } from '@reverse-hangman/shared/glicko';
import { limits } from '@reverse-hangman/shared/limits';
import type { Logger } from '@reverse-hangman/shared/node/logger';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { Random } from '../games/random';
import { choose, runsLow, type Label, type Wish } from './choice';
import type { Maker } from './maker';
import { shelfIdOf, type ProvedPuzzle } from './puzzle';
import type { Shelf, Shelves } from './shelves';

export interface Supply {
  /** Null if the language has none left for this player. */
  deal(request: PuzzleRequest, wish: Wish): Promise<ProvedPuzzle | null>;
  /** One that has been dealt. */
  puzzle(id: string): Promise<ProvedPuzzle>;
  /** In the background: if the server dies, the puzzle's rating lacks this one answer. */
  rate(id: string, encounter: Encounter): void;
  /** Until nothing goes on in the background. */
  settled(): Promise<void>;
  stop(): Promise<void>;
}

interface SupplyParts {
  shelves: Shelves;
  maker: Maker;
  /** Whether it would show a word that has been blocked since it was made. */
  isUnfit: (puzzle: ProvedPuzzle) => boolean;
  random: Random;
  logger: Logger;
}

/** Somebody waits for a shelf's first batch, so that is small. */
const batchSize = { first: 4, later: 20 };
/** A new shelf is filled so far at once, to have something at every rating. */
const firstDraws = 100;
/** A small language repeats itself, and would never fill its shelf. */
const mostDraws = 5 * limits.puzzlesInStock;
/** How many batches a player waits for, if none brings them a new puzzle. */
const batchesAwaited = 10;

const roomOn = ({ draws, labels }: Shelf): number =>
  Math.min(mostDraws - draws, limits.puzzlesInStock - labels.length);

export const noPuzzles = (): ProblemError =>
  new ProblemError(
    'no-puzzles',
    "There is no new puzzle in this dictionary. Puzzles need a language's own, with enough everyday words.",
  );

export function createSupply({ shelves, maker, isUnfit, random, logger }: SupplyParts): Supply {
  const growing = new Map<string, Promise<void>>();
  const background = new Set<Promise<unknown>>();
  let isStopped = false;

  function inBackground(work: Promise<void>, failure: string): void {
    const watched: Promise<unknown> = work
      .catch((error: unknown) => logger.warn({ err: error }, failure))
      .finally(() => background.delete(watched));
    background.add(watched);
  }

  /** After a crash, or on a second replica, the same draws make the same puzzles again. */
  async function addBatch(request: PuzzleRequest): Promise<void> {
    const shelf = await shelves.shelf(request);
    const size = Math.min(shelf.draws === 0 ? batchSize.first : batchSize.later, roomOn(shelf));
    const made = await maker.draw(request, shelf.draws, size);
    await Promise.all(made.map((one) => shelves.keep(one)));
    await shelves.shelve(request, made, shelf.draws + size);
  }

  /** Joins the batch that is under way, if there is one. */
  function grow(request: PuzzleRequest): Promise<void> {
    const id = shelfIdOf(request);
    const batch = growing.get(id) ?? addBatch(request).finally(() => growing.delete(id));
    growing.set(id, batch);
    return batch;
  }

  async function restock(request: PuzzleRequest): Promise<void> {
    do await grow(request);
    while (!isStopped && (await shelves.shelf(request)).draws < firstDraws);
  }

  async function puzzle(id: string): Promise<ProvedPuzzle> {
    const found = await shelves.puzzle(id);
    if (!found) throw new Error(`The puzzle ${id} is missing from the store.`);
    return found;
  }

  async function chooseFit(labels: Label[], wish: Wish): Promise<ProvedPuzzle | null> {
    const id = choose(labels, wish, random);
    const chosen = id === null ? null : await puzzle(id);
    if (!chosen || !isUnfit(chosen)) return chosen;
    return chooseFit(
      labels.filter(([other]) => other !== id),
      wish,
    );
  }

  async function settled(): Promise<void> {
    while (background.size > 0) await Promise.all(background);
  }

  return {
    async deal(request, wish) {
      for (let batches = 0; batches <= batchesAwaited; batches++) {
        const shelf = await shelves.shelf(request);
        const chosen = await chooseFit(shelf.labels, wish);
        const canGrow = roomOn(shelf) > 0;
        if (chosen) {
          if (canGrow && !growing.has(shelf.id) && runsLow(shelf.labels, wish))
            inBackground(restock(request), 'No more puzzles could be made just now');
          return chosen;
        }
        if (!canGrow || !(await maker.offers(request))) break;
        await grow(request);
        if (isStopped) throw new ProblemError('service-unavailable', 'The server is stopping.');
      }
      return null;
    },
    puzzle,
    rate: (id, encounter) =>
      inBackground(shelves.rate(id, encounter), "A puzzle's rating could not be stored"),
    settled,
    stop() {
      isStopped = true;
      return settled();
    },
  };
}
