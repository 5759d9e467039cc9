import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { ProblemError } from '@reverse-hangman/shared/problems';
import type { OpenDictionary, Shelf } from './dictionary';

/** Every dictionary, whatever its origin. */
export interface Catalogue {
  list(): Promise<Dictionary[]>;
  /** Throws `not-found`. */
  open(id: string): Promise<OpenDictionary>;
}

export const createCatalogue = (shelves: Shelf[]): Catalogue => ({
  list: async () => (await Promise.all(shelves.map((shelf) => shelf.list()))).flat(),
  async open(id) {
    for (const shelf of shelves) {
      const dictionary = await shelf.open(id);
      if (dictionary) return dictionary;
    }
    throw new ProblemError(
      'not-found',
      `There is no dictionary "${id}". GET /api/v1/dictionaries lists them.`,
    );
  },
});
