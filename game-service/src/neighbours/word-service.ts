import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Dictionary, WordCheck } from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { LRUCache } from 'lru-cache';
import type { Words } from '../games/game';
import { hasCode } from '../has-code';
import type { Thought } from '../thinking/thought';
import { inBatches } from './in-batches';

type Lexicon = NonNullable<Thought['lexicon']>;

type Checks = Omit<Words, 'consult' | 'work'>;

export interface WordService extends Checks {
  /** The same, without the outside dictionary. */
  listOnly: Checks;
  /** Throws `not-found` for a dictionary that has no list. */
  lexicon(dictionary: string, category?: string): Promise<Lexicon>;
}

/** How long it takes to notice that a host has changed a list, in a game that is under way. */
const freshMs = 10_000;
const maxLexiconBytes = 16 * 1024 * 1024;

/** As many of the longest, in the widest escapes, as fit into the body of a request. */
const wordsPerBatch = 40;

/** Whatever is wrong between the services, it is not the player's request that is at fault. */
function explain(error: unknown): never {
  if (hasCode(error, 'not-found')) {
    throw new ProblemError('not-found', "This game's word list has been deleted, or has expired.");
  }
  if (hasCode(error, 'dictionary-unavailable')) throw error;
  throw new ProblemError(
    'service-unavailable',
    'Words cannot be checked just now. Try again in a moment.',
    { cause: error },
  );
}

function inSharedMemory(bytes: Uint8Array): Uint8Array {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  shared.set(bytes);
  return shared;
}

/** Keeps dictionaries and lexicons, so that running rounds go on while word-service is down. */
export function connectWordService(transport: Transport): WordService {
  const ask = (id: string): Promise<Dictionary> => transport.json('GET', `/dictionaries/${id}`);
  const known = new LRUCache<string, Dictionary>({
    max: 1000,
    ttl: freshMs,
    allowStale: true,
    noDeleteOnStaleGet: true,
    noDeleteOnFetchRejection: true,
    ignoreFetchAbort: true,
    fetchMethod: ask,
  });
  const lexicons = new LRUCache<string, Lexicon, string>({
    maxSize: maxLexiconBytes,
    // One that is larger than all the room must still be kept.
    sizeCalculation: ({ text }) => Math.min(text.length, maxLexiconBytes),
    ignoreFetchAbort: true,
    fetchMethod: async (key, _stale, { context: path }) => ({
      id: key,
      text: inSharedMemory(await transport.bytes(path)),
    }),
  });

  /** A bundled list stays as it is. An own one may have gone, or come, a moment ago. */
  async function dictionary(id: string): Promise<Dictionary | null> {
    const last = known.get(id);
    if (last?.origin === 'bundled' && last.wordCount > 0) return last;
    try {
      const latest = await ask(id);
      known.set(id, latest);
      return latest;
    } catch (error) {
      return hasCode(error, 'not-found') ? null : (last ?? explain(error));
    }
  }

  const listCheckers = new LRUCache<string, (word: string) => Promise<WordCheck>>({
    max: 1000,
    memoMethod: (id) =>
      inBatches(wordsPerBatch, (body: string[]) =>
        transport.json('POST', `/dictionaries/${id}/listed`, { body }),
      ),
  });

  /** What a bundled list can settle goes in a batch, which never waits for an outside dictionary. */
  async function check(word: string, id: string, listOnly: boolean): Promise<WordCheck> {
    const list = known.peek(id);
    if (list?.origin === 'bundled' && list.wordCount > 0 && word.length <= limits.wordLength) {
      const listed = await listCheckers.memo(id)(word);
      if (listOnly || !list.outside || listed.definition !== undefined) return listed;
    }
    return transport.json('POST', '/words/check', { body: { word, dictionary: id, listOnly } });
  }

  const words = (listOnly: boolean): Checks => ({
    dictionary,
    check: (word, id) => check(word, id, listOnly).catch(explain),
  });

  return {
    ...words(false),
    listOnly: words(true),
    async lexicon(id, category) {
      const { name, wordCount, revision } = await known.forceFetch(id).catch(explain);
      if (wordCount === 0)
        throw new ProblemError('not-found', `${name} has no word list on this server.`);
      const path = `/dictionaries/${id}/${category ? `categories/${category}` : 'lexicon'}`;
      return lexicons.forceFetch(`${path} ${revision}`, { context: path }).catch(explain);
    },
  };
}
