import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Transport } from '@reverse-hangman/shared/client/transport';
import { makeLexiconLine, parseLexiconLine } from '@reverse-hangman/shared/contracts/lexicon';
import type { EntryPage, ListEntry } from '@reverse-hangman/shared/contracts/list-entries';
import type {
  Dictionary,
  GameWordQueryInput,
  WordCheck,
} from '@reverse-hangman/shared/contracts/words';
import { limits } from '@reverse-hangman/shared/limits';
import { editLines } from '@reverse-hangman/shared/node/rulings';
import type { Standing } from '@reverse-hangman/shared/node/sanctions';
import { ProblemError } from '@reverse-hangman/shared/problems';
import { within } from '@reverse-hangman/shared/within';
import { isUploadId, listGone, mayBeReplaced } from '@reverse-hangman/shared/word-lists';
import { LRUCache } from 'lru-cache';
import type { Words } from '../games/game';
import { hasCode } from '../has-code';

/**
 * Asks about items together: those of one turn of the event loop, or all that came while the last
 * answers were awaited. `ask` gets at most `size` items, and answers them in their order.
 */
export function inBatches<Item, Answer>(
  size: number,
  ask: (items: Item[]) => Promise<Answer[]>,
): (item: Item) => Promise<Answer> {
  let gathering: { items: Item[]; batches: Promise<Promise<Answer[]>[]> } | null = null;
  let answered: Promise<unknown> = Promise.resolve();

  async function askSoon(items: Item[]): Promise<Promise<Answer[]>[]> {
    await answered;
    await nextTurn();
    gathering = null;
    const batches = Array.from({ length: Math.ceil(items.length / size) }, (_batch, index) =>
      ask(items.slice(index * size, (index + 1) * size)),
    );
    answered = Promise.allSettled(batches);
    return batches;
  }

  return async (item) => {
    if (!gathering) {
      const items: Item[] = [];
      gathering = { items, batches: askSoon(items) };
    }
    const position = gathering.items.push(item) - 1;
    const answers = await (await gathering.batches)[Math.floor(position / size)];
    return answers?.[position % size] as Answer;
  };
}

interface Lexicon {
  id: string;
  text: Uint8Array;
}

type Checks = Pick<Words, 'dictionary' | 'check' | 'rulingsIn'>;

/** Whose share of an outside dictionary's allowance a check takes. */
type Asker = Pick<GameWordQueryInput, 'player' | 'address'>;

export interface WordService extends Checks {
  askedBy(asker: Asker): Checks;
  /** The same, without the outside dictionary. */
  listOnly: Checks;
  /** Throws `not-found` for a dictionary that has no list. */
  lexicon(dictionary: string, category?: string): Promise<Lexicon>;
  /** Fetched anew on each call. */
  forms(dictionary: string): Promise<Uint8Array>;
  /** Those of an own list, in its order, some thousands at a time. */
  entries(dictionary: string): AsyncGenerator<ListEntry[]>;
}

/** How long it takes to notice that a host has changed a list, in a game that is under way. */
const freshMs = 10_000;
const patienceMs = 500;
/** The bundled lexicons take less than this all together, so none of them pushes another out. */
const maxLexiconBytes = 64 * 1024 * 1024;
const sliceBytes = 4 * 1024 * 1024;

/** As many of the longest, in the widest escapes, as fit into the body of a request. */
const wordsPerBatch = 40;

/** Whatever is wrong between the services, it is not the player's request that is at fault. */
function explain(error: unknown): never {
  if (hasCode(error, 'not-found')) throw new ProblemError(listGone.code, listGone.detail, listGone);
  if (hasCode(error, 'dictionary-unavailable')) throw error;
  throw new ProblemError(
    'service-unavailable',
    'Words cannot be checked just now. Try again in a moment.',
    { cause: error },
  );
}

/** In slices, since the largest lexicon would hold up every game while it is copied. */
async function inSharedMemory(bytes: Uint8Array): Promise<Uint8Array> {
  const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
  for (let start = 0; start < bytes.length; start += sliceBytes) {
    await nextTurn();
    shared.set(bytes.subarray(start, start + sliceBytes), start);
  }
  return shared;
}

/** Tells a blocked entry of a lexicon. Undefined if it has none. */
type IsBlocked = ((letters: string) => boolean) | undefined;

/** The computer still knows a blocked word, so that no game under way changes, but never offers it. */
async function amended(text: Uint8Array, isBlocked: IsBlocked): Promise<Uint8Array> {
  function amend(line: string): string {
    const entry = parseLexiconLine(line);
    return isBlocked?.(entry.letters) ? makeLexiconLine({ ...entry, use: 'neither' }) : line;
  }
  return inSharedMemory(isBlocked ? await editLines(text, amend) : text);
}

interface Order {
  path: string;
  isBlocked: IsBlocked;
}

const isFixed = ({ id, origin }: Dictionary): boolean => origin === 'bundled' && !mayBeReplaced(id);

/** Keeps dictionaries and lexicons, so that running rounds go on while word-service is down. */
export function connectWordService(
  transport: Transport,
  rulingsIn: Standing['rulingsIn'] = () => null,
): WordService {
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
  const lexiconCache = (): LRUCache<string, Lexicon, Order> =>
    new LRUCache<string, Lexicon, Order>({
      maxSize: maxLexiconBytes,
      // One that is larger than all the room must still be kept.
      sizeCalculation: ({ text }) => Math.min(text.length, maxLexiconBytes),
      ignoreFetchAbort: true,
      fetchMethod: async (key, _stale, { context: { path, isBlocked } }) => ({
        id: key,
        text: await amended(await transport.bytes(path), isBlocked),
      }),
    });
  // Apart, so that somebody's big lists take no room from the languages that everybody plays.
  const [bundledLexicons, ownLexicons] = [lexiconCache(), lexiconCache()];

  /** A list that is not fixed may have gone, or come, a moment ago. */
  async function dictionary(id: string): Promise<Dictionary | null> {
    const last = known.get(id);
    if (last && isFixed(last)) return last;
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
      inBatches(wordsPerBatch, (words: string[]) =>
        transport.json('POST', `/dictionaries/${id}/listed`, { body: { words } }),
      ),
  });

  /** What a bundled list can settle goes in a batch, which never waits for an outside dictionary. */
  async function check(query: GameWordQueryInput & { dictionary: string }): Promise<WordCheck> {
    const { word, dictionary: id, listOnly, revealed, category } = query;
    const list = known.peek(id);
    const fitsBatch = category === undefined && word.length <= limits.wordLength;
    if (list && isFixed(list) && fitsBatch) {
      const listed = await listCheckers.memo(id)(word);
      const isSettled = revealed ? listed.definition !== undefined : listed.exists;
      if (isSettled || listOnly || !list.outside) return listed;
    }
    return transport.json('POST', '/words/check', { body: query });
  }

  const words = (always: Asker | { listOnly: true }): Checks => ({
    dictionary,
    rulingsIn,
    check: (word, id, options) =>
      check({ word, dictionary: id, ...options, ...always }).catch(explain),
  });

  /** A category's entries are spelled as they are written, and any other's are folded. */
  function blockedIn(id: string, category?: string): IsBlocked {
    const rulings = rulingsIn(id);
    if (!rulings?.revision) return undefined;
    return category ? rulings.blocks : rulings.blocksLetters;
  }

  return {
    ...words({}),
    askedBy: words,
    listOnly: words({ listOnly: true }),
    forms: (id) =>
      transport
        .bytes(`/dictionaries/${id}/forms`)
        .then((text) => amended(text, blockedIn(id)), explain),
    async *entries(id) {
      let cursor: string | undefined;
      do {
        const page = await transport
          .json<EntryPage>('GET', `/dictionaries/${id}/entries`, { query: { cursor } })
          .catch(explain);
        yield page.items.filter(({ word }) => !rulingsIn(id)?.blocks(word));
        cursor = page.next ?? undefined;
      } while (cursor !== undefined);
    },
    async lexicon(id, category) {
      // An upload may have been edited through any replica. Without an answer, what is known serves.
      if (isUploadId(id))
        await within(
          patienceMs,
          dictionary(id).catch(() => null),
          () => null,
        );
      const { origin, revision } = await known.forceFetch(id).catch(explain);
      const path = `/dictionaries/${id}/${category ? `categories/${category}` : 'lexicon'}`;
      const lexicons = origin === 'bundled' ? bundledLexicons : ownLexicons;
      const key = `${path} ${revision}${rulingsIn(id)?.revision ?? ''}`;
      const context = { path, isBlocked: blockedIn(id, category) };
      return lexicons.forceFetch(key, { context }).catch(explain);
    },
  };
}
