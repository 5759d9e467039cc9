// A dictionary's words as a file, one a line.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import {
  makeLexiconLine,
  maxCommonRarity,
  parseLexiconLine,
  type LexiconEntry,
} from '@reverse-hangman/shared/contracts/lexicon';
import { limits } from '@reverse-hangman/shared/limits';
import { addressOf } from '@reverse-hangman/shared/node/callers';
import type { Handler } from '@reverse-hangman/shared/node/router';
import type { Kit } from '@reverse-hangman/shared/node/service';
import { createThrottle } from '@reverse-hangman/shared/node/throttle';
import type { listsApi } from '@reverse-hangman/shared/routes/words';
import type { Request, Response } from 'express';
import { LRUCache } from 'lru-cache';
import type { Catalogue } from './catalogue';
import type { OpenDictionary } from './dictionary';
import { isOwnList } from './lists/own-list';

type Call = 'GET /dictionaries/:id/words';

const sliceBytes = 32 * 1024;
/** The largest lexicon's words take 5 MB. */
const cacheBytes = 16 * 1024 * 1024;

/** An entry's line in each kind of file, or nothing. */
const lineIn = {
  all: ({ letters }) => `${letters}\n`,
  common: ({ letters, use }) => (use === 'choose' ? `${letters}\n` : ''),
  everyday: (entry) =>
    entry.use === 'choose' || entry.rarity <= maxCommonRarity ? `${makeLexiconLine(entry)}\n` : '',
} satisfies Record<string, (entry: LexiconEntry) => string>;

interface Order {
  dictionary: OpenDictionary;
  file: keyof typeof lineIn;
  isZipped: boolean;
}

/** A slice at a time, since a lexicon has some 300,000 lines. */
async function wordsIn(lexicon: Buffer, file: Order['file']): Promise<Buffer> {
  const slices: Buffer[] = [];
  for (let start = 0; start < lexicon.length;) {
    const end = lexicon.indexOf('\n', start + sliceBytes) + 1 || lexicon.length;
    const entries = lexicon.toString('utf8', start, end).split('\n').filter(Boolean);
    const lines = entries.map(parseLexiconLine).map(lineIn[file]);
    slices.push(Buffer.from(lines.join('')));
    start = end;
    await nextTurn();
  }
  return Buffer.concat(slices);
}

/** Sets the `ETag`, and says whether the caller has that version. */
function isHeld(request: Request, response: Response, version: string): boolean {
  response.set('ETag', `"${version}"`);
  // `fetch` adds "no-cache" to any call with If-None-Match, and Express would then never say 304.
  delete request.headers['cache-control'];
  return request.fresh;
}

const publicHeaders = (request: Request, licence = ''): Record<string, string> => ({
  'Cache-Control': 'public, max-age=86400',
  'X-Licence': licence,
  Link: `<${request.baseUrl.replace(/api\/v1$/, '')}licences.txt>; rel="license"`,
});

export function allWords(catalogue: Catalogue, kit: Kit): Handler<Call, (typeof listsApi)[Call]> {
  const throttle = createThrottle(kit.counters, 'lexicons', limits.lexiconsPerMinute, 60_000);
  const cache = new LRUCache<string, Buffer, Order>({
    maxSize: cacheBytes,
    sizeCalculation: (words) => words.length + 1,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: { dictionary, file, isZipped } }) {
      const words = await wordsIn(await dictionary.lexicon(), file);
      return isZipped ? promisify(gzip)(words) : words;
    },
  });

  async function wordsOf(
    dictionary: OpenDictionary,
    { clues, common, everyday }: Record<'clues' | 'common' | 'everyday', boolean>,
    request: Request,
    response: Response,
  ): Promise<Buffer> {
    if (isOwnList(dictionary)) return clues ? dictionary.written() : dictionary.words();
    if (kit.rateLimited) await throttle.take(addressOf(request));
    const file = everyday ? 'everyday' : common ? 'common' : 'all';
    // Every visitor's browser fetches this one.
    const isZipped = everyday && request.acceptsEncodings('gzip') !== false;
    const key = `${dictionary.about.id} ${dictionary.about.revision} ${file} ${String(isZipped)}`;
    const words = await cache.forceFetch(key, { context: { dictionary, file, isZipped } });
    if (everyday) response.vary('Accept-Encoding');
    if (isZipped) response.set('Content-Encoding', 'gzip');
    return words;
  }

  return async ({ id, query, request, response }) => {
    const dictionary = await catalogue.open(id);
    const { origin, revision, licence } = dictionary.about;
    if (isHeld(request, response, revision)) response.status(304);
    const words =
      response.statusCode === 304 ? '' : await wordsOf(dictionary, query, request, response);
    // Only now, so that no cache keeps a refusal.
    if (origin === 'bundled') response.set(publicHeaders(request, licence));
    return words;
  };
}
