import { idSchema } from '../contracts/basics';
import { moveEnvelopeSchema } from '../contracts/game';
import {
  mistakesSchema,
  nextPuzzleSchema,
  puzzleRequestSchema,
  rushSchema,
  solverSchema,
  verdictSchema,
} from '../contracts/puzzle';
import { rushSeconds, rushStrikes } from '../games/puzzle-rush';
import { limits } from '../limits';
import { ownId } from './own';
import type { Errors, Routes } from './route';

const limit = { name: 'puzzles', perMinute: limits.puzzleCallsPerMinute };
const example = { kind: 'reverse-hangman', dictionary: 'en' };

const noPuzzles: Errors = {
  'no-puzzles':
    "The dictionary is not a language's own, or has too few everyday words for a new puzzle.",
};
const noRush: Errors = { 'not-found': 'You have never begun a rush.' };

export const puzzlesApi = {
  'POST /puzzles/next': {
    id: 'nextPuzzle',
    admits: 'players',
    limit,
    summary: 'Get a rated puzzle',
    description: 'Until you answer it, you get the same one for this kind and dictionary.',
    token: 'required',
    body: puzzleRequestSchema,
    example,
    answers: { 200: ['A puzzle near your rating.', nextPuzzleSchema] },
    errors: noPuzzles,
  },
  'POST /puzzles/:id/answer': {
    id: 'answerPuzzle',
    admits: 'players',
    limit,
    summary: 'Answer a puzzle',
    description:
      'For a rated puzzle, one of a rush or a mistake. Only the first answer counts, and a ' +
      'repeat gets its verdict again. A move that is refused is no answer.',
    token: 'required',
    params: { id: idSchema },
    body: moveEnvelopeSchema,
    example: { type: 'guess', letter: 'z' },
    answers: { 200: ['The verdict.', verdictSchema] },
    errors: {
      'not-found': `You were not given this puzzle, or have answered ${limits.puzzleAnswersKept} others since.`,
      'wrong-phase': 'The position does not take this move.',
      'turn-over': 'Its rush is over.',
      'not-a-letter': 'The guess is no letter of the alphabet.',
      'already-guessed': 'The letter has been guessed already.',
    },
  },
  'GET /puzzles/mistakes': {
    id: 'getMistakes',
    admits: 'players',
    summary: 'Retry a mistake',
    description:
      'A position from a game of your own, unrated. Once solved it is gone. ' +
      'After a wrong answer it goes to the back, with a new id.',
    token: 'required',
    answers: { 200: ['The next one, and how many there are.', mistakesSchema] },
  },
  'POST /puzzles/rush': {
    id: 'startRush',
    admits: 'players',
    limit,
    summary: 'Start a rush',
    description:
      `Unrated puzzles that grow harder, for ${rushSeconds} s or until ${rushStrikes} ` +
      'answers are wrong. Each verdict brings the next puzzle.',
    token: 'required',
    body: puzzleRequestSchema,
    example,
    answers: { 200: ['A new rush, or the one that you have going.', rushSchema] },
    errors: noPuzzles,
  },
  'GET /puzzles/rush': {
    id: 'getRush',
    admits: 'players',
    summary: 'Read your latest rush',
    token: 'required',
    answers: { 200: ['The rush.', rushSchema] },
    errors: noRush,
  },
  'DELETE /puzzles/rush': {
    id: 'endRush',
    admits: 'players',
    summary: 'End your rush early',
    token: 'required',
    answers: { 200: ['The rush, which is over. Its score counts.', rushSchema] },
    errors: noRush,
  },
  'GET /puzzles/solvers/:playerId': {
    id: 'getSolver',
    admits: 'readers',
    own: ownId,
    summary: "Read a player's puzzle rating",
    params: { playerId: idSchema },
    answers: { 200: ["A newcomer's, for anybody who has answered none.", solverSchema] },
  },
} satisfies Routes;
