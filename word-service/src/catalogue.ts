import type { Dictionary } from '@reverse-hangman/shared/contracts/words';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import type { OpenDictionary, DictionarySource } from './dictionary';

/** Every dictionary, whatever its origin. */
export interface Catalogue {
  list(): Promise<Dictionary[]>;
  /** Throws `not-found`. */
  open(id: string): Promise<OpenDictionary>;
}

/** The id of an upload stays out of messages, which a caller may log. */
export const noSuchUpload = (): ProblemError =>
  new ProblemError(
    'not-found',
    'There is no such list. It may have been deleted, or have expired.',
  );

/** Where two sources have the same id, the later one's dictionary takes the place of the earlier. */
export const createCatalogue = (sources: DictionarySource[]): Catalogue => ({
  async list() {
    const all = (await Promise.all(sources.map((source) => source.list()))).flat();
    return [...new Map(all.map((about) => [about.id, about])).values()];
  },
  async open(id) {
    for (const source of sources.toReversed()) {
      const dictionary = await source.open(id);
      if (dictionary) return dictionary;
    }
    if (isUploadId(id)) throw noSuchUpload();
    throw new ProblemError(
      'not-found',
      `There is no dictionary "${id}". GET /api/v1/dictionaries lists them.`,
    );
  },
});
