import * as z from 'zod';
import { idSchema, typedTextSchema } from '../contracts/basics';
import { entriesQuerySchema, entryPageSchema, wordsQuerySchema } from '../contracts/list-entries';
import { listOptionsSchema, listPreviewSchema, uploadedListSchema } from '../contracts/word-lists';
import {
  dictionariesQuerySchema,
  dictionarySchema,
  gameWordQuerySchema,
  wordCheckSchema,
  wordQuerySchema,
} from '../contracts/words';
import { limits } from '../limits';
import { pageOf, type Contracts, type Errors, type Route, type Routes } from './route';

export const dictionaryDown: Errors = {
  'dictionary-unavailable':
    'The word is not listed, and no outside dictionary answered, or the caller has had their share of its calls.',
};

const params = { id: idSchema };
const lines = { 'text/plain': z.string() };

const noDictionary: Errors = { 'not-found': 'There is no such dictionary, or it has expired.' };

const listFile: Route['file'] = {
  description:
    `The file as it was saved, of at most ${limits.uploadBytes / 2 ** 20} MB and with any \`Content-Type\`: ` +
    'plain text, CSV or a Hunspell `.dic`, in Unicode or a code page.',
  example: 'planet, comet, galaxy',
  maxBytes: limits.uploadBytes,
};

const unreadable =
  'A parameter is at fault, or the file cannot be read as a list: `reason` says why.';

export const wordsApi = {
  'POST /words/check': {
    id: 'checkWord',
    admits: 'visitors',
    summary: 'Check a word',
    description:
      'It is a POST so that a secret word stays out of the logs of a proxy. ' +
      'With `listOnly`, it does not leave the server either.',
    body: wordQuerySchema,
    example: { word: 'clock' },
    answers: { 200: ['What the dictionary knows of it.', wordCheckSchema] },
    errors: { 'not-found': 'There is no such dictionary.', ...dictionaryDown },
  },
  'GET /dictionaries': {
    id: 'listDictionaries',
    admits: 'visitors',
    summary: 'List the dictionaries',
    description: "The bundled ones and the host's. An upload is listed to its uploader alone.",
    token: 'deferred',
    query: dictionariesQuerySchema,
    answers: { 200: ['The dictionaries.', pageOf(dictionarySchema)] },
  },
  'GET /dictionaries/:id': {
    id: 'getDictionary',
    admits: 'anybody',
    summary: 'Get a dictionary',
    params,
    answers: { 200: ['The dictionary.', dictionarySchema] },
    errors: noDictionary,
  },
} satisfies Routes;

export const listsApi = {
  'POST /dictionaries/preview': {
    id: 'previewList',
    admits: 'hosts',
    // It leaves room for a class of thirty.
    limit: { name: 'previews', perMinute: 300 },
    summary: 'See how a word list would be read',
    description: 'Nothing is stored.',
    token: 'required',
    scope: 'read',
    query: listOptionsSchema,
    file: listFile,
    answers: {
      200: [
        'Its rows, what would be taken and skipped, and a proposal for each parameter.',
        listPreviewSchema,
      ],
    },
    errors: { 'invalid-request': unreadable },
  },
  'POST /dictionaries': {
    id: 'uploadList',
    admits: 'hosts',
    summary: 'Upload a word list',
    description:
      "Its id serves as any game's `dictionary`, for whoever has it. " +
      `It is removed after ${limits.uploadIdleDays} days without use. ` +
      'Sent again with the same name, language and words, it gives the same list.',
    token: 'required',
    query: listOptionsSchema,
    file: listFile,
    answers: { 201: ['The dictionary, and how the file was read.', uploadedListSchema] },
    errors: {
      'invalid-request':
        `${unreadable} \`which-encoding\`, \`which-language\`, ` +
        '`which-column` and `which-header` ask for that parameter.',
      forbidden: `The caller has ${limits.uploadsPerPlayer} lists, or ${limits.uploadBytesPerPlayer / 2 ** 20} MB of them.`,
      'service-unavailable':
        'The server is busy, or has no room left: then `reason` is `server-full`.',
    },
  },
  'GET /dictionaries/:id/words': {
    id: 'getWords',
    admits: 'anybody',
    summary: "Get a dictionary's words",
    description:
      'A bundled one gives its lexicon, in the letters that are played. Its `licence` is also in the header `X-Licence`, ' +
      `and \`Link\` leads to the texts. One address gets ${limits.lexiconsPerMinute} lexicons a minute.`,
    etag: true,
    params,
    query: wordsQuerySchema,
    answers: {
      200: ["One word a line. An own list's are in the order of its file.", lines],
    },
    errors: noDictionary,
  },
  'DELETE /dictionaries/:id': {
    id: 'deleteList',
    admits: 'players',
    summary: 'Delete an upload',
    token: 'required',
    params,
    answers: { 204: ['It is gone.'] },
    errors: { forbidden: 'The caller did not upload it.', ...noDictionary },
  },
} satisfies Routes;

/** Under `/internal`, where the other services share no rate limit with anybody. */
export const wordsInternalApi = {
  'GET /dictionaries/:id': wordsApi['GET /dictionaries/:id'],
  'POST /words/check': {
    body: gameWordQuerySchema,
    answers: { 200: ['What the dictionary knows of a word of a game.', wordCheckSchema] },
  },
  'POST /dictionaries/:id/listed': {
    params,
    body: z.object({ words: z.array(typedTextSchema).max(100) }),
    answers: { 200: ['What the list alone knows of each word.', z.array(wordCheckSchema)] },
  },
  'GET /players/:id/dictionaries': {
    answers: { 200: ["The player's uploads.", z.array(dictionarySchema)] },
  },
  'GET /dictionaries/:id/entries': {
    query: entriesQuerySchema.pick({ cursor: true }),
    answers: { 200: ['Thousands of the entries of an own list.', entryPageSchema] },
  },
  'GET /dictionaries/:id/lexicon': { answers: { 200: ['The lexicon.', lines] } },
  'GET /dictionaries/:id/forms': {
    answers: { 200: ['Inflections and other words that the lexicon lacks, as a lexicon.', lines] },
  },
  'GET /dictionaries/:id/categories/:category': {
    answers: { 200: ["The category's entries, as a lexicon.", lines] },
  },
} satisfies Contracts;
