import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import {
  newRulingSchema,
  publicThingsQuerySchema,
  thingRefSchema,
  thingSchema,
  thingSearchSchema,
  wordRulingSchema,
} from '../contracts/moderation';
import { pageQuerySchema } from '../contracts/page';
import { limits } from '../limits';
import { adminErrors, forAdmins } from './admin';
import { pageOf, type Routes } from './route';

export const adminThingsApi = {
  'GET /admin/things': {
    id: 'listPublicThings',
    summary: 'List the public rooms, tournaments or invitations',
    ...forAdmins,
    query: publicThingsQuerySchema,
    answers: { 200: ['The newest first.', pageOf(thingSchema)] },
  },
  'POST /admin/things/find': {
    id: 'findThing',
    summary: 'Find a room, challenge, tournament, invitation or list',
    ...forAdmins,
    body: thingSearchSchema,
    example: { text: 'https://words.example/rooms/HX4T7M' },
    answers: { 200: ['Its texts and its owner.', thingSchema] },
    errors: { ...adminErrors, 'not-found': 'Nothing has this code or id.' },
  },
  'POST /admin/things/close': {
    id: 'closeThing',
    summary: 'Close it for good, or remove a list',
    description:
      'Its title and clues go, its results stay, and those who take part get the notice `closed`.',
    ...forAdmins,
    body: thingRefSchema,
    example: { type: 'room', id: 'HX4T7M' },
    answers: { 204: ['It is closed, or was not there.'] },
  },
  'DELETE /admin/guests/:id/name': {
    id: 'takeGuestName',
    summary: "Take a guest's name away",
    description: 'They go by "Guest" and a number, in past games too, until they sign up.',
    ...forAdmins,
    params: { id: idSchema.describe("The guest's id.") },
    answers: { 204: ['The name is gone.'] },
    errors: { ...adminErrors, 'not-found': "The id is an account's. Rename that instead." },
  },
} satisfies Routes;

export const adminWordsApi = {
  'GET /admin/words': {
    id: 'listWordRulings',
    summary: 'List the allowed and blocked words, and the hidden meanings',
    ...forAdmins,
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(wordRulingSchema)] },
  },
  'POST /admin/words': {
    id: 'ruleOnWord',
    summary: 'Allow or block a word, or hide its meaning',
    description:
      'It holds within seconds. To allow a word undoes its block, and the other way round.',
    ...forAdmins,
    body: newRulingSchema,
    example: { dictionary: 'en', word: 'rizz', ruling: 'allow' },
    answers: { 200: ['The ruling, which may have been there already.', wordRulingSchema] },
    errors: {
      forbidden:
        `${adminErrors.forbidden} Or, with the reason \`quota\`: there are ` +
        `${limits.wordRulings} rulings, or ${limits.allowedWords} allowed words in this dictionary.`,
      'not-found': 'There is no such dictionary.',
      'not-a-letter': "The word is not written in the dictionary's alphabet.",
    },
  },
  'DELETE /admin/words/:id': {
    id: 'undoWordRuling',
    summary: 'Undo a ruling on a word',
    ...forAdmins,
    params: { id: z.coerce.number<number>().pipe(z.int32()).describe("The ruling's `id`.") },
    answers: { 204: ['It is undone, or was not there.'] },
  },
} satisfies Routes;
