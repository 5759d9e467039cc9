import { pageQuerySchema } from '../../contracts/page';
import { dictionarySchema, wordCheckSchema, wordQuerySchema } from '../../contracts/words';
import { pageOf, type Errors, type Topic } from '../route';

export const dictionaryDown: Errors = {
  'dictionary-unavailable': 'The word is not listed, and the outside dictionary did not answer.',
};

export const words: Topic = {
  name: 'Words',
  description: 'Which words exist, and what they mean.',
  routes: {
    checkWord: {
      call: 'POST /words/check',
      summary: 'Check a word',
      description: 'It is a POST so that a secret word stays out of the logs of a proxy.',
      body: [wordQuerySchema, { word: 'clock' }],
      answers: { 200: ['What the dictionary knows of it.', wordCheckSchema] },
      errors: { 'not-found': 'There is no such dictionary.', ...dictionaryDown },
    },
    listDictionaries: {
      call: 'GET /dictionaries',
      summary: 'List the dictionaries',
      query: pageQuerySchema,
      answers: { 200: ['The dictionaries.', pageOf(dictionarySchema)] },
    },
  },
};
