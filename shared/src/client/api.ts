// Imports types alone from the contracts, which keeps zod out of the website.
import type { Game, GameWithSteps, Move, NewGameInput } from '../contracts/game';
import type { FinishedGame, GameSummary, HistoryQueryInput } from '../contracts/history';
import type { Page, PageQuery } from '../contracts/page';
import type { NewGuest, Session } from '../contracts/player';
import type {
  LetterStat,
  StatsQueryInput,
  WordStat,
  WordStatsQueryInput,
} from '../contracts/stats';
import type { Dictionary, WordCheck, WordQueryInput } from '../contracts/words';
import { createTransport, type TransportOptions } from './transport';

export interface Api {
  checkWord(query: WordQueryInput): Promise<WordCheck>;
  listDictionaries(): Promise<Page<Dictionary>>;

  createGuest(guest?: NewGuest): Promise<Session>;
  createGame(game: NewGameInput): Promise<Game>;
  /** The caller's unfinished games, the one last played first. */
  listOpenGames(query?: Partial<PageQuery>): Promise<Page<Game>>;
  getGame(id: string): Promise<Game>;
  /** Sending a move again under the same `key` does not move twice. */
  move(gameId: string, move: Move, key: string): Promise<GameWithSteps>;

  listHistory(query?: HistoryQueryInput): Promise<Page<GameSummary>>;
  getFinishedGame(id: string): Promise<FinishedGame>;
  wordStats(query?: WordStatsQueryInput): Promise<Page<WordStat>>;
  firstLetterStats(query?: StatsQueryInput): Promise<Page<LetterStat>>;
}

export function createApi(options: TransportOptions): Api {
  const transport = createTransport(options);
  const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`;

  return {
    checkWord: (body) => transport.json('POST', '/words/check', { body }),
    listDictionaries: () => transport.json('GET', '/dictionaries'),

    createGuest: (body = {}) => transport.json('POST', '/guests', { body }),
    createGame: (body) => transport.json('POST', '/games', { body }),
    listOpenGames: (query) => transport.json('GET', '/games', { query }),
    getGame: (id) => transport.json('GET', gamePath(id)),
    move: (gameId, body, key) =>
      transport.json('POST', `${gamePath(gameId)}/moves`, {
        body,
        query: { steps: true },
        headers: { 'Idempotency-Key': key },
      }),

    listHistory: (query) => transport.json('GET', '/history', { query }),
    getFinishedGame: (id) => transport.json('GET', `/history/${encodeURIComponent(id)}`),
    wordStats: (query) => transport.json('GET', '/stats/words', { query }),
    firstLetterStats: (query) => transport.json('GET', '/stats/first-letters', { query }),
  };
}
