import * as z from 'zod';
import {
  countedRoundSchema,
  countedRoundsQuerySchema,
  exportedRoundSchema,
  exportQuerySchema,
} from '../contracts/export';
import { finishedGameSchema, gameSummarySchema, historyQuerySchema } from '../contracts/history';
import {
  dayStatSchema,
  firstLetterStatSchema,
  letterStatSchema,
  outcomeStatSchema,
  playerRecordSchema,
  recordQuerySchema,
  statsQuerySchema,
  timeStatSchema,
  timeStatsQuerySchema,
  wordStatSchema,
  wordStatsQuerySchema,
} from '../contracts/stats';
import { ownGame, ownPlayer } from './own';
import { pageOf, type Routes } from './route';
import { dailySecret } from './games';

/** Refuses a range of time that ends before it begins. */
const inOrder = <Query extends z.ZodObject & z.ZodType<{ from?: Date; to?: Date }>>(
  query: Query,
): Query =>
  query.refine(({ from, to }) => !from || !to || from <= to, {
    path: ['from'],
    error: 'must not be later than "to"',
    when: ({ issues }) => issues.length === 0,
  });

const downloads = { name: 'exports', perMinute: 10 };
const open = { token: 'deferred', etag: true } as const;
const counted = { ...open, query: inOrder(statsQuerySchema) };

export const historyApi = {
  'GET /history': {
    id: 'listHistory',
    admits: 'readers',
    own: ownPlayer,
    summary: 'List finished games',
    ...open,
    query: inOrder(historyQuerySchema),
    answers: { 200: ['The newest first.', pageOf(gameSummarySchema)] },
  },
  'GET /history/export': {
    id: 'exportHistory',
    admits: 'readers',
    own: ownPlayer,
    limit: downloads,
    summary: 'Download finished games or their rounds',
    description:
      'The CSV of games has `id`, `kind`, `opponent`, `ranked`, `daily`, `startedAt`, `finishedAt`, ' +
      '`winners` and `reason`; then `seat0Ids`, `seat0Names`, `seat0Computer` and `seat0Score`, ' +
      'and the same up to `seat3`; then `settings`, as JSON, and `days`. If a stored game has ' +
      'more seats, they follow at the end.\n\n' +
      'Unless `kind` names another game than Hashi, `width`, `height` and `difficulty` follow ' +
      '`reason`, the seats run to `seat9`, and each also has a `Place` and a `TimeMs`.\n\n' +
      'The CSV of rounds has the fields of `ExportedRound`, in their order. Lists in a cell are ' +
      "parted by spaces, and names by `&`. A bot's name ends in `(bot)`. Text that a spreadsheet " +
      "would run as a formula gets a `'` in front.",
    token: 'deferred',
    streamed: true,
    query: inOrder(exportQuerySchema),
    answers: {
      200: [
        'A file, streamed. NDJSON has a game or a round on each line.',
        {
          'application/x-ndjson': z.union([
            gameSummarySchema,
            exportedRoundSchema.meta({ id: 'ExportedRound' }),
          ]),
          'text/csv': z.string(),
        },
      ],
    },
  },
  'GET /history/:id': {
    id: 'getFinishedGame',
    admits: 'readers',
    own: ownGame,
    summary: 'Read a finished game, move by move',
    description:
      "To replay it, start from `opening` and copy each move's `changes` over it. " +
      'Anyone who has the id can read a game, listed or not.',
    ...open,
    streamed: true,
    answers: { 200: ['The game.', finishedGameSchema] },
    errors: { 'not-found': 'There is no finished game with this id.', ...dailySecret },
  },
} satisfies Routes;

export const statsApi = {
  'GET /stats/words': {
    id: 'wordStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'The most used or the hardest words',
    description:
      'With `player`, a word counts for who chose it. In Hangman a solved word has one point, so ' +
      'its average is the share solved. In Ghost a word counts when somebody completes it. A word ' +
      'that a person gave to a challenge counts once, with the points of the first who played it out.',
    ...open,
    query: inOrder(wordStatsQuerySchema),
    answers: {
      200: ['The words that people chose.', pageOf(wordStatSchema, 'WordStat')],
    },
    errors: { forbidden: "A player's favourite words are for that player alone." },
  },
  'GET /stats/first-letters': {
    id: 'firstLetterStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'The first guess of each round',
    ...counted,
    answers: {
      200: ['The most frequent first.', pageOf(firstLetterStatSchema, 'FirstLetterStat')],
    },
  },
  'GET /stats/letters': {
    id: 'letterStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'How often each letter is guessed, and hits',
    description: 'In Ghost, a letter hits when it loses the round.',
    ...counted,
    answers: { 200: ['The most guessed first.', pageOf(letterStatSchema, 'LetterStat')] },
  },
  'GET /stats/outcomes': {
    id: 'outcomeStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'How rounds end',
    description: 'With `player`, a round counts for who guessed first.',
    ...counted,
    answers: { 200: ['The most frequent first.', pageOf(outcomeStatSchema, 'OutcomeStat')] },
  },
  'GET /stats/times': {
    id: 'timeStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'How long Hashi boards take, by size and level',
    description:
      'Counts the generated boards that people solved without a hint, alone or in a race. ' +
      "A challenge's boards do not count. " +
      'With `player`, these are personal bests, and only then do daily boards count.',
    ...open,
    query: inOrder(timeStatsQuerySchema),
    answers: { 200: ['The most often solved first.', pageOf(timeStatSchema, 'TimeStat')] },
  },
  'GET /stats/summary': {
    id: 'dayStats',
    admits: 'readers',
    own: ownPlayer,
    summary: 'Games and players by day',
    ...counted,
    answers: { 200: ['The newest day first.', pageOf(dayStatSchema, 'DayStat')] },
  },
  'GET /stats/rounds': {
    id: 'countedRounds',
    admits: 'readers',
    limit: downloads,
    summary: 'Download every counted round, without names',
    description:
      'It has the rounds of private games too, but no name, id, time of day or private word. ' +
      'In the CSV, lists in a cell are parted by spaces.',
    streamed: true,
    query: inOrder(countedRoundsQuerySchema),
    answers: {
      200: [
        'A file, streamed, the oldest day first. NDJSON has a round on each line.',
        { 'application/x-ndjson': countedRoundSchema, 'text/csv': z.string() },
      ],
    },
  },
  'GET /stats/record': {
    id: 'playerRecord',
    admits: 'readers',
    own: ownPlayer,
    summary: "A player's wins and points",
    ...open,
    query: inOrder(recordQuerySchema),
    answers: { 200: ['The record.', playerRecordSchema.meta({ id: 'PlayerRecord' })] },
  },
} satisfies Routes;
