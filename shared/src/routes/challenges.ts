import * as z from 'zod';
import { idSchema } from '../contracts/basics';
import {
  challengeCodeSchema,
  challengeEditSchema,
  challengeOutlineSchema,
  challengeSchema,
  givenWordSchema,
  newChallengeSchema,
  resultRowSchema,
  resultsQuerySchema,
  wordFiguresSchema,
} from '../contracts/challenge';
import { gameSchema } from '../contracts/game';
import { pageQuerySchema } from '../contracts/page';
import { afterWordSchema, screenSchema } from '../contracts/party';
import { limits } from '../limits';
import { badBoard } from './games';
import { pageOf, type Errors, type Routes } from './route';

const noChallenge: Errors = { 'not-found': 'There is no challenge with this code.' };
const makerOnly: Errors = { ...noChallenge, forbidden: 'Only its maker can do that.' };
const inParty: Errors = { 'wrong-phase': 'Its party is still going on.' };
const hostOnly: Errors = { ...noChallenge, forbidden: "Only the party's host can do that." };

export const badWord: Errors = {
  'unknown-word': 'A word is not in the dictionary.',
  'too-few-letters': 'A word has too few distinct letters.',
  'too-many-letters': 'A word has too many letters.',
  'not-a-letter': 'A word holds something that is no letter.',
};

const ofOne = { token: 'required', params: { code: challengeCodeSchema } } as const;
const theChallenge = { answers: { 200: ['The challenge.', challengeSchema] } } as const;

export const challengesApi = {
  'POST /challenges': {
    id: 'createChallenge',
    admits: 'hosts',
    limit: { name: 'challenges', perMinute: 120 },
    summary: 'Make a challenge',
    description: 'Each word is checked as it would be in the game, and a refusal names the word.',
    token: 'required',
    key: 'For a safe retry: a key that you have used within a day gives the same challenge.',
    body: newChallengeSchema,
    maxBodyBytes: limits.challengeBodyBytes,
    example: { kind: 'reverse-hangman', words: [{ word: 'clock', clue: 'It has two hands.' }] },
    answers: { 201: ['The challenge.', challengeSchema] },
    errors: {
      ...badWord,
      ...badBoard,
      forbidden:
        `You have ${limits.challengesPerMaker} challenges, have not finished a ` +
        'word of `from`, or have not played `replyTo`.',
      'not-found': 'There is no challenge with the code in `from` or `replyTo`.',
      'too-large': `The body is larger than ${limits.challengeBodyBytes / 1024} KB.`,
    },
  },
  'GET /challenges': {
    id: 'listMyChallenges',
    admits: 'players',
    summary: 'List the challenges that you made or played',
    token: 'required',
    query: pageQuerySchema,
    answers: { 200: ['The newest first.', pageOf(challengeOutlineSchema)] },
  },
  'GET /challenges/:code': {
    id: 'getChallenge',
    admits: 'visitors',
    summary: 'Read a challenge',
    ...ofOne,
    token: 'optional',
    ...theChallenge,
    errors: noChallenge,
  },
  'GET /challenges/:code/preview': {
    id: 'previewChallenge',
    admits: 'anybody',
    summary: 'Read what a chat shows of its link',
    description:
      'The page at `/c/:code` has these tags in its head. They hold no word and no clue.',
    params: { code: challengeCodeSchema },
    answers: { 200: ['A title and `meta` tags.', { 'text/html': z.string() }] },
    errors: noChallenge,
  },
  'PATCH /challenges/:code': {
    id: 'editChallenge',
    admits: 'hosts',
    summary: 'Close, reopen or change a challenge',
    ...ofOne,
    body: challengeEditSchema,
    example: { status: 'closed' },
    ...theChallenge,
    errors: {
      ...makerOnly,
      'wrong-phase':
        'A party cannot be closed, reopened or given a date. With the reason `taken-down`: an admin has closed it for good.',
    },
  },
  'DELETE /challenges/:code': {
    id: 'deleteChallenge',
    admits: 'players',
    summary: 'Delete a challenge and its results',
    ...ofOne,
    answers: { 204: ['It is gone.'] },
    errors: { ...makerOnly, ...inParty },
  },
  'POST /challenges/:code/games': {
    id: 'playChallenge',
    admits: 'players',
    summary: 'Get your board for your current word',
    description:
      'It is an ordinary game of one round. You have one try at each word. ' +
      'A board that is left for 30 days counts as given up.',
    ...ofOne,
    answers: {
      200: ['The board that you had begun.', gameSchema],
      201: ['A new one.', gameSchema],
    },
    errors: {
      ...noChallenge,
      forbidden: 'It is for accounts, you have been removed, or you are not in its party.',
      'wrong-phase': 'It has closed, you have played every word, or the next is not open yet.',
      'room-full': 'Its table is full.',
    },
  },
  'GET /challenges/:code/results': {
    id: 'listChallengeResults',
    admits: 'visitors',
    summary: 'Read the table',
    ...ofOne,
    token: 'optional',
    query: resultsQuerySchema,
    streamed: true,
    answers: {
      200: [
        'The best first.',
        { 'application/json': pageOf(resultRowSchema), 'text/csv': z.string() },
      ],
    },
    errors: { ...noChallenge, forbidden: 'The CSV is for its maker.' },
  },
  'GET /challenges/:code/hardest': {
    id: 'listHardestWords',
    admits: 'players',
    summary: 'Read how each word went',
    ...ofOne,
    answers: { 200: ['The hardest first.', z.object({ items: z.array(wordFiguresSchema) })] },
    errors: makerOnly,
  },
  'DELETE /challenges/:code/players/:playerId': {
    id: 'removeFromChallenge',
    admits: 'players',
    summary: 'Remove a player from the table',
    description: 'They cannot play it again.',
    token: 'required',
    params: { code: challengeCodeSchema, playerId: idSchema },
    answers: { 204: ['They are out.'] },
    errors: {
      ...makerOnly,
      ...inParty,
      'not-found': 'There is no such challenge, or no such player in it.',
    },
  },
} satisfies Routes;

export const partiesApi = {
  'POST /challenges/:code/next': {
    id: 'openNextWord',
    admits: 'players',
    summary: 'End the open word, and open the next',
    description:
      'After the last word, the party is over. While a wordmaster is choosing, the server draws the word in their place.',
    ...ofOne,
    body: afterWordSchema,
    example: {},
    ...theChallenge,
    errors: { ...hostOnly, 'wrong-phase': 'It is no party, or the party is over.' },
  },
  'POST /challenges/:code/reveal': {
    id: 'revealWord',
    admits: 'players',
    summary: 'End the open word, and show it',
    ...ofOne,
    body: afterWordSchema,
    example: {},
    ...theChallenge,
    errors: { ...hostOnly, 'wrong-phase': 'It is no party, or no word is open.' },
  },
  'POST /challenges/:code/end': {
    id: 'endParty',
    admits: 'players',
    summary: 'End a party before its last word',
    description: 'An open word is ended and counts. The others are never shown.',
    ...ofOne,
    ...theChallenge,
    errors: { ...hostOnly, 'wrong-phase': 'It is no party.' },
  },
  'POST /challenges/:code/words': {
    id: 'givePartyWord',
    admits: 'players',
    summary: 'Give your word as the wordmaster',
    description: 'If your time runs out, the server draws one.',
    ...ofOne,
    body: givenWordSchema,
    example: { word: 'clock' },
    ...theChallenge,
    errors: { ...noChallenge, ...badWord, 'not-your-turn': 'It is not your turn to give a word.' },
  },
  'GET /challenges/:code/screen': {
    id: 'getPartyScreen',
    admits: 'visitors',
    summary: "Read a party's big screen",
    description: 'It shows no letter of an open word.',
    ...ofOne,
    token: 'optional',
    answers: { 200: ['How everybody stands.', screenSchema] },
    errors: { 'not-found': 'There is no party with this code.' },
  },
} satisfies Routes;
