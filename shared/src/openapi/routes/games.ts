import { analysisSchema, hintSchema } from '../../contracts/analysis';
import { challengeSchema, dailyKindSchema } from '../../contracts/daily';
import {
  gameSchema,
  moveEnvelopeSchema,
  moveKeySchema,
  moveQuerySchema,
  newGameSchema,
  reactionSchema,
  stepsSchema,
  suggestionsSchema,
} from '../../contracts/game';
import { pageQuerySchema } from '../../contracts/page';
import { limits } from '../../limits';
import { forEachKind } from '../games';
import { pageOf, type Errors, type Topic } from '../route';
import { badBoard } from './boards';
import { dictionaryDown } from './words';

const noGame: Errors = { 'not-found': 'There is no such game.' };
const noCoach: Errors = {
  'not-found': 'There is no such game, the coach does not know its kind, or its word list is gone.',
};
const noSeat: Errors = { ...noGame, forbidden: 'You have no seat in the game.' };

export const dailySecret: Errors = {
  forbidden: "It is somebody else's daily challenge, and its day has not ended.",
};

const idempotencyKey = moveKeySchema
  .optional()
  .describe('For a safe retry: a key that you have used in this game does not move again.');

const newGameKey = moveKeySchema
  .optional()
  .describe('For a safe retry: for a day, a key that you have used gives the same game again.');

const turnOver: Errors = { 'turn-over': 'The game is no longer in the `turn` that you named.' };

export const games: Topic = {
  name: 'Games',
  description:
    'Every game is played through the same routes, with its own settings, moves and view.',
  routes: {
    createGame: {
      call: 'POST /games',
      summary: 'Start a game',
      description: 'A game against other people starts from a room or the queue.',
      token: 'required',
      headers: { 'Idempotency-Key': newGameKey },
      body: [forEachKind(newGameSchema), { kind: 'reverse-hangman', opponent: 'computer' }],
      answers: { 201: ['The new game.', gameSchema] },
      errors: badBoard,
    },
    listOpenGames: {
      call: 'GET /games',
      summary: 'List your unfinished games',
      token: 'required',
      query: pageQuerySchema,
      answers: { 200: ['The one last played first.', pageOf(gameSchema)] },
    },
    getGame: {
      call: 'GET /games/{gameId}',
      summary: 'Read a game',
      description: 'If the computer could not move when its turn came, this makes it try again.',
      token: 'optional',
      answers: { 200: ["The game. Without a seat you get the spectator's view.", gameSchema] },
      errors: { ...noGame, ...dailySecret },
    },
    move: {
      call: 'POST /games/{gameId}/moves',
      summary: 'Make a move',
      token: 'required',
      query: moveQuerySchema,
      headers: { 'Idempotency-Key': idempotencyKey },
      body: [moveEnvelopeSchema, { type: 'word', word: 'clock' }],
      answers: {
        200: [
          "The game after your move and, outside a room or a race, the computer's replies.",
          gameSchema.and(stepsSchema.partial()).meta({ id: 'GameWithSteps' }),
        ],
      },
      errors: {
        ...noGame,
        forbidden: 'You have no seat in the game, or it allows no hints.',
        'not-your-turn': 'Another seat is to move, or the champion of your team.',
        ...turnOver,
        'wrong-phase': 'The game does not take this move now, or is over.',
        'too-large':
          `The body is too large, or the game has had ${limits.movesPerGame} moves. ` +
          `In Hashi each seat has ${limits.hashiMovesPerSeat}, or its share of a race's ${limits.hashiMovesPerRace} if that is less, and ${limits.hashiTiebreakMovesPerSeat} in a tiebreak.`,
        'unknown-word': 'The word is not in the dictionary.',
        'too-few-letters': 'The word has too few different letters.',
        'too-many-letters': 'The word has too many different letters.',
        'not-a-letter': 'The guess, or a part of the word, is no letter of the alphabet.',
        'already-guessed': 'The letter has been guessed already.',
        'board-in-play': 'You ask for a hint on a board that others are playing against the clock.',
        'illegal-bridge':
          'The bridge would cross another, pass over an island, be a third, run diagonally, or lack an island at an end.',
        ...dictionaryDown,
      },
    },
    suggest: {
      call: 'PUT /games/{gameId}/suggestions',
      summary: 'Mark letters for your team',
      description: 'They replace those you had marked. Any that cannot be played are left out.',
      token: 'required',
      body: [suggestionsSchema, { letters: ['q', 'z'] }],
      answers: { 200: ['The game.', gameSchema] },
      errors: { ...noSeat, ...turnOver },
    },
    react: {
      call: 'POST /games/{gameId}/reactions',
      summary: 'Send a reaction',
      token: 'required',
      body: [reactionSchema, { reaction: 'well-played' }],
      answers: { 204: ['It has gone to everybody who watches the game.'] },
      errors: noSeat,
    },
  },
};

export const coach: Topic = {
  name: 'Coach',
  description:
    "For Reverse Hangman. Points are the guesser's, and a tiebreak counts as half of one.",
  routes: {
    getAnalysis: {
      call: 'GET /games/{gameId}/analysis',
      summary: 'Review a finished game',
      token: 'optional',
      answers: { 200: ['Every guess and decision.', analysisSchema.meta({ id: 'Analysis' })] },
      errors: {
        ...noCoach,
        forbidden:
          "It is somebody else's game on an uploaded list, or their daily challenge of today.",
        'wrong-phase': 'The game is still in play.',
      },
    },
    getHint: {
      call: 'GET /games/{gameId}/hint',
      summary: 'Ask for a hint',
      token: 'required',
      answers: { 200: ['What the coach would play.', hintSchema.meta({ id: 'Hint' })] },
      errors: {
        ...noCoach,
        forbidden: 'Hints are for a player against the computer, outside the daily challenge.',
        'not-your-turn': 'The computer is to move.',
        'wrong-phase': 'A hint is for a guess, or for banking or continuing.',
      },
    },
  },
};

export const daily: Topic = {
  name: 'Daily challenge',
  description:
    'One word and one Hashi board a day for everyone, and one try at each. The day ends at midnight UTC.',
  routes: {
    listChallenges: {
      call: 'GET /daily',
      summary: "List today's challenges",
      token: 'optional',
      query: pageQuerySchema,
      answers: { 200: ['How each stands.', pageOf(challengeSchema, 'Challenge')] },
    },
    startChallenge: {
      call: 'POST /daily/{kind}',
      summary: "Take today's challenge",
      token: 'required',
      path: { kind: dailyKindSchema },
      answers: {
        200: ['The game that you have begun today.', gameSchema],
        201: ['A new game.', gameSchema],
      },
    },
  },
};
