import * as z from 'zod';
import { exportedRoundSchema, exportQuerySchema } from '../../contracts/export';
import { finishedGameSchema, gameSummarySchema, historyQuerySchema } from '../../contracts/history';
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
} from '../../contracts/stats';
import { pageOf, type Topic } from '../route';
import { dailySecret } from './games';

const open = { token: 'optional', etag: true } as const;
const counted = { ...open, query: statsQuerySchema };

export const history: Topic = {
  name: 'History',
  description:
    'Finished games, open to any origin. Ranked games and those of public rooms without a ' +
    'password are listed to everyone, and any other to its players alone.',
  routes: {
    listHistory: {
      call: 'GET /history',
      summary: 'List finished games',
      ...open,
      query: historyQuerySchema,
      answers: { 200: ['The newest first.', pageOf(gameSummarySchema)] },
    },
    exportHistory: {
      call: 'GET /history/export',
      summary: 'Download finished games or their rounds',
      token: 'optional',
      query: exportQuerySchema,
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
    getFinishedGame: {
      call: 'GET /history/{gameId}',
      summary: 'Read a finished game, move by move',
      description:
        "To replay it, start from `opening` and copy each move's `changes` over it. " +
        'Anyone who has the id can read a game, listed or not.',
      ...open,
      answers: { 200: ['The game.', finishedGameSchema] },
      errors: { 'not-found': 'There is no finished game with this id.', ...dailySecret },
    },
  },
};

export const statistics: Topic = {
  name: 'Statistics',
  description: 'They are open to any origin, and count what people did, never the computer.',
  routes: {
    wordStats: {
      call: 'GET /stats/words',
      summary: 'The most used or the hardest words',
      ...open,
      query: wordStatsQuerySchema,
      answers: {
        200: ['The words that people chose.', pageOf(wordStatSchema, 'WordStat')],
      },
      errors: { forbidden: "A player's favourite words are for that player alone." },
    },
    firstLetterStats: {
      call: 'GET /stats/first-letters',
      summary: 'The first guess of each round',
      ...counted,
      answers: {
        200: ['The most frequent first.', pageOf(firstLetterStatSchema, 'FirstLetterStat')],
      },
    },
    letterStats: {
      call: 'GET /stats/letters',
      summary: 'How often each letter is guessed, and hits',
      ...counted,
      answers: { 200: ['The most guessed first.', pageOf(letterStatSchema, 'LetterStat')] },
    },
    outcomeStats: {
      call: 'GET /stats/outcomes',
      summary: 'How rounds end',
      ...counted,
      answers: { 200: ['The most frequent first.', pageOf(outcomeStatSchema, 'OutcomeStat')] },
    },
    timeStats: {
      call: 'GET /stats/times',
      summary: 'How long Hashi boards take, by size and level',
      description:
        'Counts the generated boards that people solved without a hint, alone or in a race. ' +
        'With `player`, these are personal bests, and only then do daily boards count.',
      ...open,
      query: timeStatsQuerySchema,
      answers: { 200: ['The most often solved first.', pageOf(timeStatSchema, 'TimeStat')] },
    },
    dayStats: {
      call: 'GET /stats/summary',
      summary: 'Games and players by day',
      ...counted,
      answers: { 200: ['The newest day first.', pageOf(dayStatSchema, 'DayStat')] },
    },
    playerRecord: {
      call: 'GET /stats/record',
      summary: "A player's wins and points",
      ...open,
      query: recordQuerySchema,
      answers: { 200: ['The record.', playerRecordSchema.meta({ id: 'PlayerRecord' })] },
    },
  },
};
