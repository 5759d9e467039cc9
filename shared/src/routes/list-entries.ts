import { idSchema } from '../contracts/basics';
import { entriesQuerySchema, entryPageSchema, listEditSchema } from '../contracts/list-entries';
import { dictionarySchema } from '../contracts/words';
import { limits } from '../limits';
import type { Routes } from './route';

const params = { id: idSchema };

export const entriesApi = {
  'GET /dictionaries/:id/entries': {
    id: 'listEntries',
    admits: 'visitors',
    limit: { name: 'pages of entries', perMinute: 600 },
    summary: 'List the entries of an own list',
    params,
    query: entriesQuerySchema,
    answers: { 200: ['The entries with their clues, in the order of the list.', entryPageSchema] },
    errors: { 'not-found': "There is no such list among the uploads and the host's." },
  },
  'PATCH /dictionaries/:id/entries': {
    id: 'editEntries',
    admits: 'players',
    limit: { name: 'edits', perMinute: 300 },
    summary: 'Change, add and remove entries of an upload',
    description:
      'All of it is done, or none. An entry is known by its text, so a repeat changes nothing, ' +
      'and edits from two places are both kept. A round that is under way keeps its word and clue.',
    token: 'required',
    params,
    body: listEditSchema,
    example: { put: [{ text: 'the comet', clue: 'an icy body', replaces: 'comet' }] },
    answers: { 200: ['The list as it is now.', dictionarySchema] },
    errors: {
      'invalid-request':
        'A field is at fault, a text is no word (`reason` is `bad-entry`), or no entry would be left (`no-words`).',
      forbidden: `The caller did not upload it, or would have over ${limits.uploadBytesPerPlayer / 2 ** 20} MB of lists.`,
      'not-found': 'There is no such dictionary, or it has expired.',
      'service-unavailable':
        'The server is busy, or has no room left: then `reason` is `server-full`.',
    },
  },
} satisfies Routes;
