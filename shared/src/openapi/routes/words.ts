import * as z from 'zod';
import {
  listOptionsSchema,
  listPreviewSchema,
  uploadedListSchema,
} from '../../contracts/word-lists';
import {
  dictionariesQuerySchema,
  dictionarySchema,
  wordCheckSchema,
  wordQuerySchema,
} from '../../contracts/words';
import { limits } from '../../limits';
import { pageOf, type Errors, type Route, type Topic } from '../route';

export const dictionaryDown: Errors = {
  'dictionary-unavailable':
    'The word is not listed, and no outside dictionary answered, or the caller has had their share of its calls.',
};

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

export const words: Topic = {
  name: 'Words',
  description: 'Which words exist, and what they mean.',
  routes: {
    checkWord: {
      call: 'POST /words/check',
      summary: 'Check a word',
      description:
        'It is a POST so that a secret word stays out of the logs of a proxy. ' +
        'With `listOnly`, it does not leave the server either.',
      body: [wordQuerySchema, { word: 'clock' }],
      answers: { 200: ['What the dictionary knows of it.', wordCheckSchema] },
      errors: { 'not-found': 'There is no such dictionary.', ...dictionaryDown },
    },
    listDictionaries: {
      call: 'GET /dictionaries',
      summary: 'List the dictionaries',
      description: "The bundled ones and the host's. An upload is listed to its uploader alone.",
      token: 'optional',
      query: dictionariesQuerySchema,
      answers: { 200: ['The dictionaries.', pageOf(dictionarySchema)] },
    },
    getDictionary: {
      call: 'GET /dictionaries/{dictionaryId}',
      summary: 'Get a dictionary',
      answers: { 200: ['The dictionary.', dictionarySchema] },
      errors: noDictionary,
    },
    previewList: {
      call: 'POST /dictionaries/preview',
      summary: 'See how a word list would be read',
      description: 'Nothing is stored.',
      token: 'required',
      query: listOptionsSchema,
      file: listFile,
      answers: { 200: ['What would be taken and skipped.', listPreviewSchema] },
      errors: { 'invalid-request': unreadable },
    },
    uploadList: {
      call: 'POST /dictionaries',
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
        'invalid-request': `${unreadable} \`which-language\` and \`which-column\` ask for that parameter.`,
        forbidden: `The caller has ${limits.uploadsPerPlayer} lists, or ${limits.uploadBytesPerPlayer / 2 ** 20} MB of them.`,
        'service-unavailable':
          'The server is busy, or has no room left: then `reason` is `server-full`.',
      },
    },
    getWords: {
      call: 'GET /dictionaries/{dictionaryId}/words',
      summary: 'Get the words of an own list',
      answers: {
        200: ['One word a line, in the order of the file.', { 'text/plain': z.string() }],
      },
      errors: { 'not-found': "There is no such list among the uploads and the host's." },
    },
    deleteList: {
      call: 'DELETE /dictionaries/{dictionaryId}',
      summary: 'Delete an upload',
      token: 'required',
      answers: { 204: ['It is gone.'] },
      errors: { forbidden: 'The caller did not upload it.', ...noDictionary },
    },
  },
};
