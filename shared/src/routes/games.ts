import { analysisSchema, hintSchema } from '../contracts/analysis';
import { boardsRequestSchema, drawnBoardsSchema } from '../contracts/boards';
import {
  dailyArchiveSchema,
  dailyChallengeSchema,
  dailyKindSchema,
  dailyQuerySchema,
  dailyTableSchema,
  dayQuerySchema,
} from '../contracts/daily';
import {
  gameSchema,
  moveEnvelopeSchema,
  moveQuerySchema,
  newGameSchema,
  openGamesQuerySchema,
  reactionSchema,
  stepsSchema,
  suggestionsSchema,
} from '../contracts/game';
import { pageQuerySchema } from '../contracts/page';
import { limits } from '../limits';
import { ownGame } from './own';
import { pageOf, type Errors, type Routes } from './route';
import { dictionaryDown } from './words';

const noGame: Errors = { 'not-found': 'There is no such game.' };
const noCoach: Errors = {
  'not-found': 'There is no such game, the coach does not know its kind, or its word list is gone.',
};
const noSeat: Errors = { ...noGame, forbidden: 'You have no seat in the game.' };

export const dailySecret: Errors = {
  forbidden: "It is somebody else's daily challenge, and its day has not ended.",
};

export const badBoard: Errors = {
  'invalid-board':
    "Hashi's `boardId` cannot be read, is no board's number, is too large or has no solution, " +
    `or the search found none in ${limits.searchSeconds} s. \`reason\` says which.`,
  'board-in-play':
    "Hashi's `boardId` is today's daily board, or one that was drawn for a race that is going on.",
};

// A class shares one address.
const newGames = { name: 'games', perMinute: 1200 };

export const gamesApi = {
  'POST /games': {
    id: 'createGame',
    admits: 'players',
    limit: newGames,
    summary: 'Start a game',
    description:
      'A game against other people starts from a room, an invitation, a tournament or the queue.',
    token: 'required',
    key: 'For a safe retry: for a day, a key that you have used gives the same game again.',
    body: newGameSchema,
    example: { kind: 'reverse-hangman', opponent: 'computer' },
    answers: { 201: ['The new game.', gameSchema] },
    errors: badBoard,
  },
  'GET /games': {
    id: 'listOpenGames',
    admits: 'players',
    summary: 'List your unfinished games',
    token: 'required',
    streamed: true,
    query: openGamesQuerySchema,
    answers: { 200: ['The one last played first.', pageOf(gameSchema)] },
  },
  'GET /games/:id': {
    id: 'getGame',
    admits: 'visitors',
    summary: 'Read a game',
    description: 'If the computer could not move when its turn came, this makes it try again.',
    token: 'optional',
    answers: { 200: ["The game. Without a seat you get the spectator's view.", gameSchema] },
    errors: { ...noGame, ...dailySecret },
  },
  'POST /games/:id/moves': {
    id: 'move',
    admits: 'players',
    summary: 'Make a move',
    token: 'required',
    query: moveQuerySchema,
    key: 'For a safe retry: a key that you have used in this game does not move again.',
    body: moveEnvelopeSchema,
    example: { type: 'word', word: 'clock' },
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
      'turn-over':
        'The game is no longer in the `turn` that you named, or has had more guesses than `after` says.',
      'wrong-phase': 'The game does not take this move now, or is over.',
      'too-large':
        `The body is too large, or the game has had ${limits.movesPerGame} moves. ` +
        `In Hashi each seat has ${limits.hashiMovesPerSeat}, or its share of a race's ` +
        `${limits.hashiMovesPerRace} if that is less, and ${limits.hashiTiebreakMovesPerSeat} ` +
        `in a tiebreak. A game has ${limits.hashiPauses} pauses.`,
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
  'PUT /games/:id/suggestions': {
    id: 'suggest',
    admits: 'players',
    summary: 'Mark letters for your team',
    description: 'They replace those you had marked. Any that cannot be played are left out.',
    token: 'required',
    body: suggestionsSchema,
    example: { letters: ['q', 'z'] },
    answers: { 200: ['The game.', gameSchema] },
    errors: { ...noSeat, 'turn-over': 'The game is no longer in the `turn` that you named.' },
  },
  'POST /games/:id/reactions': {
    id: 'react',
    admits: 'players',
    summary: 'Send a reaction',
    token: 'required',
    body: reactionSchema,
    example: { reaction: 'well-played' },
    answers: { 204: ['It has gone to everybody who watches the game.'] },
    errors: noSeat,
  },
} satisfies Routes;

export const coachApi = {
  'GET /games/:id/analysis': {
    id: 'getAnalysis',
    admits: 'readers',
    own: ownGame,
    limit: { name: 'reviews', perMinute: 120 },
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
  'GET /games/:id/hint': {
    id: 'getHint',
    admits: 'players',
    limit: { name: 'hints', perMinute: 600 },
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
} satisfies Routes;

const noDaily: Errors = {
  'invalid-request':
    'Some input is at fault, and `detail` names it. ' +
    'The `reason` is `no-daily` for a `dictionary` that is not a bundled language.',
};

export const dailyApi = {
  'GET /daily': {
    id: 'listChallenges',
    admits: 'visitors',
    summary: "List today's challenges",
    token: 'optional',
    query: pageQuerySchema.extend(dailyQuerySchema.shape),
    answers: { 200: ['How each stands.', pageOf(dailyChallengeSchema, 'Challenge')] },
    errors: noDaily,
  },
  'POST /daily/:kind': {
    id: 'startChallenge',
    admits: 'players',
    limit: newGames,
    summary: "Take today's challenge, or a past day's",
    description:
      "You have one try for each day and language. A past day counts for no streak, no day's results " +
      'and no best time. In the history, it has that day as `daily`, and a `startedAt` after the day closed.',
    token: 'required',
    params: { kind: dailyKindSchema },
    query: dayQuerySchema,
    answers: {
      200: ['The game that you have begun for that day.', gameSchema],
      201: ['A new game.', gameSchema],
    },
    errors: {
      ...noDaily,
      'not-found': 'The `date` is neither today nor in the archive.',
      'wrong-phase': 'Your try at that past day is over. The archive names its game.',
    },
  },
  'GET /daily/:kind/archive': {
    id: 'getDailyArchive',
    admits: 'visitors',
    summary: 'See which past days can be played, and your tries at them',
    token: 'optional',
    params: { kind: dailyKindSchema },
    query: dailyQuerySchema,
    answers: { 200: ['The archive.', dailyArchiveSchema] },
    errors: noDaily,
  },
  'GET /daily/:kind/friends': {
    id: 'getDailyTable',
    admits: 'players',
    limit: { name: 'daily tables', perMinute: 1200 },
    summary: 'See how you and your friends did on a day',
    description: 'It tells no word, letter or game.',
    token: 'required',
    params: { kind: dailyKindSchema },
    query: dayQuerySchema,
    answers: { 200: ['The table.', dailyTableSchema] },
    errors: { ...noDaily, 'not-found': 'That day has not begun.' },
  },
} satisfies Routes;

export const boardsApi = {
  'POST /hashi/boards': {
    id: 'drawBoards',
    admits: 'visitors',
    limit: { name: 'sheets', perMinute: 30 },
    summary: 'Draw new boards',
    description:
      'Each has exactly one solution. Its ID or its number starts a game as `settings.boardId`.',
    body: boardsRequestSchema,
    example: { width: 7, height: 7, difficulty: 'normal', count: 2 },
    answers: { 200: ['The boards, with their solutions.', drawnBoardsSchema] },
  },
} satisfies Routes;
