import type { GameKind } from '@reverse-hangman/shared/games/registry';
import type { Language } from '@reverse-hangman/shared/letters/alphabet';
import { isUploadId } from '@reverse-hangman/shared/word-lists';
import { LRUCache } from 'lru-cache';
import type { Study } from '../games/game';
import type { IndexedLexicon, Studied } from '../games/lexicon';
import type { Stock } from '../games/puzzles/stock';
import type { WordService } from '../neighbours/word-service';
import type { Think } from './task';

/**
 * Keeps all that takes a whole lexicon to work out. Each thing is worked out once, in a lane of its
 * own and into shared memory, and then serves every thread.
 */
export interface Library {
  lexicon(caller: string, dictionary: string, category?: string): Promise<IndexedLexicon>;
  study(caller: string, dictionary: string, study: Study): Promise<Studied>;
  /** What a game makes its puzzles from, of a language's own dictionary. */
  stock(caller: string, language: Language, kind: GameKind): Promise<Stock>;
}

/** Room for every bundled list in every game. */
const cacheBytes = 96 * 1024 * 1024;

type Cache = LRUCache<string, Studied, () => Promise<Studied>>;

const createCache = (): Cache =>
  new LRUCache({
    max: 2000,
    maxSize: cacheBytes,
    // One that is larger than all the room must still be kept.
    sizeCalculation: ({ size }) => Math.min(size, cacheBytes),
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: workOut }) => workOut(),
  });

export function createLibrary(words: WordService, think: Think): Library {
  // Uploads and puzzles have their own, so that none pushes out what everybody plays with.
  const caches = { uploads: createCache(), stocks: createCache(), others: createCache() };

  const once = <Value extends Studied>(
    dictionary: string,
    key: string,
    workOut: () => Promise<Value>,
  ): Promise<Value> =>
    caches[isUploadId(dictionary) ? 'uploads' : 'others'].forceFetch(key, {
      context: workOut,
    }) as Promise<Value>;

  const lexicon: Library['lexicon'] = async (caller, dictionary, category) => {
    const { id, text } = await words.lexicon(dictionary, category);
    const index = await once(dictionary, id, () =>
      think({ caller, lane: 'study', question: { about: 'index', text } }),
    );
    return { id, text, index };
  };

  const withForms = async (caller: string, dictionary: string): Promise<IndexedLexicon> => ({
    ...(await lexicon(caller, dictionary)),
    forms: await words.forms(dictionary),
  });

  return {
    lexicon,
    async stock(caller, language, kind) {
      const { id } = await words.lexicon(language);
      const workOut = async (): Promise<Stock> => {
        const lexicon = await withForms(caller, language);
        return think({
          caller,
          lane: 'study',
          question: { about: 'stock', kind, language, lexicon },
        });
      };
      return caches.stocks.forceFetch(`${id} ${kind}`, { context: workOut }) as Promise<Stock>;
    },
    async study(caller, dictionary, study) {
      const { id } = await words.lexicon(dictionary);
      return once(dictionary, `${id} ${JSON.stringify(study)}`, async () => {
        const question = {
          ...study,
          about: 'study' as const,
          lexicon: await withForms(caller, dictionary),
        };
        return think({ caller, lane: 'study', question });
      });
    },
  };
}
