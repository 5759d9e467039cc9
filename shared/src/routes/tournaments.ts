import * as z from 'zod';
import { normaliseCode } from '../codes';
import { pageQuerySchema } from '../contracts/page';
import {
  newTournamentSchema,
  standingSchema,
  tournamentOutlineSchema,
  tournamentSchema,
} from '../contracts/tournament';
import { limits } from '../limits';
import { ownIfMine } from './own';
import { pageOf, type Errors, type Routes } from './route';

const noTournament: Errors = { 'not-found': 'There is no tournament with this code.' };
const ofOne = {
  params: {
    code: z
      .string()
      .max(limits.idLength)
      .overwrite(normaliseCode)
      .describe("The tournament's code, in any case, with or without spaces and hyphens."),
  },
};
const limit = { name: 'tournament-players', perMinute: 1200 };
const theTournament = { 200: ['The tournament.', tournamentSchema] } as const;

export const tournamentsApi = {
  'POST /tournaments': {
    id: 'createTournament',
    admits: 'hosts',
    limit: { name: 'tournaments', perMinute: 60 },
    summary: 'Open an arena',
    description: 'Its host plays only after joining.',
    token: 'required',
    key: 'For a safe retry: a key that you have used within a day gives the same tournament.',
    body: newTournamentSchema,
    example: { kind: 'reverse-hangman', title: 'Friday club', minutes: 30 },
    answers: { 201: ['The tournament.', tournamentSchema] },
    errors: {
      forbidden: `A public one needs an account, and a host may have ${limits.openTournaments} that have not ended.`,
    },
  },
  'GET /tournaments': {
    id: 'listTournaments',
    admits: 'browsers',
    own: ownIfMine,
    summary: 'List tournaments',
    description: 'The public ones that have not ended.',
    token: 'optional',
    query: pageQuerySchema.extend({
      mine: z.stringbool().default(false).meta({
        type: 'boolean',
        description: 'In their place, those that you have opened or joined, ended ones too.',
      }),
    }),
    answers: { 200: ['The newest first.', pageOf(tournamentOutlineSchema)] },
  },
  'GET /tournaments/:code': {
    id: 'getTournament',
    admits: 'visitors',
    summary: 'Read a tournament',
    description:
      'A player is paired only while they watch it or `me` on a socket, or read it at least every 30 s. ' +
      "Others' results reach a watcher at most once a second.",
    ...ofOne,
    token: 'optional',
    answers: theTournament,
    errors: noTournament,
  },
  'GET /tournaments/:code/results': {
    id: 'listTournamentResults',
    admits: 'visitors',
    summary: 'Read its table',
    ...ofOne,
    token: 'optional',
    query: pageQuerySchema,
    answers: { 200: ['The best first.', pageOf(standingSchema)] },
    errors: noTournament,
  },
  'POST /tournaments/:code/players': {
    id: 'joinTournament',
    admits: 'players',
    limit,
    summary: 'Join, or go on after a pause',
    ...ofOne,
    token: 'required',
    answers: theTournament,
    errors: {
      ...noTournament,
      forbidden:
        'It takes no guests or no bots, there is a block between you and its host, or ' +
        `you have come back ${limits.tournamentReturns} times.`,
      'wrong-phase': 'It is over.',
      'room-full': `It has ${limits.tournamentPlayers} players.`,
    },
  },
  'DELETE /tournaments/:code/players': {
    id: 'pauseInTournament',
    admits: 'players',
    limit,
    summary: 'Pause',
    description: 'You keep your points, and a game that is going on still counts.',
    ...ofOne,
    token: 'required',
    answers: { 204: ['You will not be paired.'] },
    errors: noTournament,
  },
  'DELETE /tournaments/:code': {
    id: 'deleteTournament',
    admits: 'players',
    summary: 'Delete a tournament',
    ...ofOne,
    token: 'required',
    answers: { 204: ['It is gone, with its table. Its games stay in the history.'] },
    errors: { ...noTournament, forbidden: 'Only its host can do that.' },
  },
} satisfies Routes;
