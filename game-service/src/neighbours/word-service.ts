import { randomUUID } from 'node:crypto';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import type { Dictionary, WordCheck } from '@reverse-hangman/shared/contracts/words';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { LRUCache } from 'lru-cache';
import type { Words } from '../games/game';
import type { Thought } from '../thinking/thought';

export interface WordService extends Words {
  /** The same, without the outside dictionary. */
  listOnly: Words;
  lexicon(dictionary: string): Promise<NonNullable<Thought['lexicon']>>;
}

/** Whatever is wrong between the services, it is not the player's request that is at fault. */
function explain(error: unknown): never {
  if (error instanceof ProblemError && error.code === 'dictionary-unavailable') throw error;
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
  const dictionaries = new LRUCache<string, Dictionary>({
    max: 1000,
    fetchMethod: (id) => transport.json('GET', `/dictionaries/${id}`),
  });
  const lexicons = new LRUCache<string, NonNullable<Thought['lexicon']>>({
    max: 8,
    fetchMethod: async (id) => ({
      id: randomUUID(),
      text: inSharedMemory(await transport.bytes(`/dictionaries/${id}/lexicon`)),
    }),
  });

  const words = (listOnly: boolean): Words => ({
    dictionary: (id) =>
      dictionaries
        .forceFetch(id)
        .catch((error: unknown) =>
          error instanceof ProblemError && error.code === 'not-found' ? null : explain(error),
        ),
    check: (word, dictionary) =>
      transport
        .json<WordCheck>('POST', '/words/check', { body: { word, dictionary, listOnly } })
        .catch(explain),
  });

  return {
    ...words(false),
    listOnly: words(true),
    lexicon: (id) => lexicons.forceFetch(id).catch(explain),
  };
}
