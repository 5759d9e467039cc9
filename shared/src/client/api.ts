// Imports types alone from the contracts, which keeps zod out of the website.
import type { Credentials, PasswordChange } from '../contracts/account';
import type { Analysis, Hint } from '../contracts/analysis';
import type { BoardsRequest, DrawnBoard } from '../contracts/boards';
import type { Challenge } from '../contracts/daily';
import type { Game, GameWithSteps, Move, NewGameInput } from '../contracts/game';
import type { FinishedGame, GameSummary, HistoryQueryInput } from '../contracts/history';
import type { Page, PageQuery } from '../contracts/page';
import type { KeptSessions, NewGuest, Player, Session } from '../contracts/player';
import type {
  DayStat,
  FirstLetterStat,
  LetterStat,
  OutcomeStat,
  TimeStat,
  PlayerRecord,
  RecordQueryInput,
  StatsQueryInput,
  WordStat,
  WordStatsQueryInput,
} from '../contracts/stats';
import type { ListOptionsInput, ListPreview, UploadedList } from '../contracts/word-lists';
import type { Dictionary, WordCheck, WordQueryInput } from '../contracts/words';
import type { QueueStatus } from '../contracts/queue';
import type { LeaderboardEntry, Profile, RatingChange } from '../contracts/ratings';
import type { NewRoomInput, Room, RoomEdit } from '../contracts/room';
import type { DailyKind } from '../games/daily';
import type { RankedKind } from '../games/ranked';
import type { Reaction } from '../games/reactions';
import { createTransport, type TransportOptions } from './transport';

export interface Api {
  checkWord(query: WordQueryInput): Promise<WordCheck>;
  /** Those that are open to all, or with `mine` the caller's uploads. */
  listDictionaries(query?: Partial<PageQuery> & { mine?: boolean }): Promise<Page<Dictionary>>;
  getDictionary(id: string): Promise<Dictionary>;
  /** The words of an own list. */
  getWords(id: string): Promise<string[]>;
  previewList(file: Blob, options?: ListOptionsInput): Promise<ListPreview>;
  uploadList(file: Blob, options?: ListOptionsInput): Promise<UploadedList>;
  deleteList(id: string): Promise<void>;

  createGuest(guest?: NewGuest): Promise<Session>;
  /** The same guest, with a new name and a new token. */
  renameGuest(name: string): Promise<Session>;
  getMe(): Promise<Player>;
  /** In a cookie. The answer has a new token if this one is old. */
  keepSession(): Promise<Session>;
  restoreSessions(): Promise<KeptSessions>;
  /** The same `key` gives the same game. */
  createGame(game: NewGameInput, key?: string): Promise<Game>;
  /** The caller's unfinished games, the one last played first. */
  listOpenGames(query?: Partial<PageQuery>): Promise<Page<Game>>;
  getGame(id: string): Promise<Game>;
  /** Sending a move again under the same `key` does not move twice. */
  move(gameId: string, move: Move, key: string): Promise<GameWithSteps>;
  /** Replaces the letters that the caller has marked for their team. */
  suggest(gameId: string, letters: string[], turn?: string | null): Promise<Game>;
  react(gameId: string, reaction: Reaction): Promise<void>;
  getHint(gameId: string): Promise<Hint>;
  getAnalysis(gameId: string): Promise<Analysis>;
  /** New Hashi boards with their solutions, to print. */
  drawBoards(request: BoardsRequest): Promise<Page<DrawnBoard>>;

  listChallenges(): Promise<Page<Challenge>>;
  /** The caller's one try at today's challenge: a new game, or the one that they have begun. */
  startChallenge(kind: DailyKind): Promise<Game>;

  /** The same `key` gives the same room. */
  createRoom(room: NewRoomInput, key?: string): Promise<Room>;
  listRooms(query?: Partial<PageQuery>): Promise<Page<Room>>;
  getRoom(code: string): Promise<Room>;
  editRoom(code: string, edit: RoomEdit): Promise<Room>;
  joinRoom(code: string, password?: string): Promise<Room>;
  /** A null seat watches. */
  takeSeat(code: string, playerId: string, seat: number | null): Promise<Room>;
  /** Leaves, or as the host removes somebody. */
  removeFromRoom(code: string, playerId: string): Promise<Room>;
  /** `after` is the room's `gameId` as the caller saw it. Once that has changed, nothing is done. */
  startRoom(code: string, after?: string | null): Promise<Room>;
  askForRematch(code: string, after?: string | null): Promise<Room>;

  joinQueue(kind: RankedKind): Promise<QueueStatus>;
  getQueue(): Promise<QueueStatus>;
  leaveQueue(): Promise<QueueStatus>;

  /** With a guest's token, the account takes over that guest's id and games. */
  signUp(credentials: Credentials): Promise<Session>;
  signIn(credentials: Credentials): Promise<Session>;
  signOut(): Promise<void>;
  /** Ends every session, and gives a new one. */
  changePassword(change: PasswordChange): Promise<Session>;
  /** The account takes over this guest's games and lists. Safe to repeat. */
  takeOverGuest(token: string): Promise<void>;
  /** The bytes of a JSON file. */
  downloadMyData(): Promise<Uint8Array>;
  deleteAccount(password: string): Promise<void>;
  getProfile(playerId: string): Promise<Profile>;
  /** The newest first. */
  listRatingChanges(
    playerId: string,
    kind: RankedKind,
    query?: Partial<PageQuery>,
  ): Promise<Page<RatingChange>>;
  getLeaderboard(kind: RankedKind, query?: Partial<PageQuery>): Promise<Page<LeaderboardEntry>>;

  listHistory(query?: HistoryQueryInput): Promise<Page<GameSummary>>;
  /** The bytes of a file. */
  exportHistory(
    query: Omit<HistoryQueryInput, 'cursor' | 'limit'> & { format?: 'csv' | 'ndjson' },
  ): Promise<Uint8Array>;
  getFinishedGame(id: string): Promise<FinishedGame>;
  wordStats(query?: WordStatsQueryInput): Promise<Page<WordStat>>;
  firstLetterStats(query?: StatsQueryInput): Promise<Page<FirstLetterStat>>;
  letterStats(query?: StatsQueryInput): Promise<Page<LetterStat>>;
  outcomeStats(query?: StatsQueryInput): Promise<Page<OutcomeStat>>;
  timeStats(query?: StatsQueryInput): Promise<Page<TimeStat>>;
  /** The newest day first. */
  dayStats(query?: StatsQueryInput): Promise<Page<DayStat>>;
  playerRecord(query: RecordQueryInput): Promise<PlayerRecord>;
}

/** A board has to be searched, and a password waits in line for its hash. */
const takesLong = ({ settings, password }: Pick<RoomEdit, 'settings' | 'password'>): boolean =>
  typeof settings?.boardId === 'string' || typeof password === 'string';

export function createApi(options: TransportOptions): Api {
  const transport = createTransport(options);
  const gamePath = (id: string): string => `/games/${encodeURIComponent(id)}`;
  const dictionaryPath = (id: string): string => `/dictionaries/${encodeURIComponent(id)}`;
  const roomPath = (code: string): string => `/rooms/${encodeURIComponent(code)}`;
  const playerPath = (id: string): string => `/players/${encodeURIComponent(id)}`;

  return {
    checkWord: (body) => transport.json('POST', '/words/check', { body }),
    listDictionaries: (query) => transport.json('GET', '/dictionaries', { query }),
    getDictionary: (id) => transport.json('GET', dictionaryPath(id)),
    getWords: async (id) =>
      new TextDecoder()
        .decode(await transport.bytes(`${dictionaryPath(id)}/words`))
        .split('\n')
        .filter(Boolean),
    previewList: (body, query) => transport.json('POST', '/dictionaries/preview', { body, query }),
    uploadList: (body, query) => transport.json('POST', '/dictionaries', { body, query }),
    deleteList: (id) => transport.json('DELETE', dictionaryPath(id)),

    createGuest: (body = {}) => transport.json('POST', '/guests', { body }),
    renameGuest: (name) => transport.json('PATCH', '/guests/me', { body: { name } }),
    getMe: () => transport.json('GET', '/me'),
    keepSession: () => transport.json('PUT', '/cookies'),
    restoreSessions: () => transport.json('GET', '/cookies'),
    createGame: (body, key) =>
      transport.json('POST', '/games', {
        body,
        key,
        slow: body.opponent === 'computer' || takesLong(body),
      }),
    listOpenGames: (query) => transport.json('GET', '/games', { query }),
    getGame: (id) => transport.json('GET', gamePath(id)),
    move: (gameId, body, key) =>
      transport.json('POST', `${gamePath(gameId)}/moves`, {
        body,
        query: { steps: true },
        slow: body.type === 'hint',
        key,
      }),
    suggest: (gameId, letters, turn) =>
      transport.json('PUT', `${gamePath(gameId)}/suggestions`, { body: { letters, turn } }),
    react: (gameId, reaction) =>
      transport.json('POST', `${gamePath(gameId)}/reactions`, { body: { reaction } }),
    getHint: (gameId) => transport.json('GET', `${gamePath(gameId)}/hint`),
    getAnalysis: (gameId) => transport.json('GET', `${gamePath(gameId)}/analysis`, { slow: true }),
    drawBoards: (body) => transport.json('POST', '/hashi/boards', { body, slow: true }),

    listChallenges: () => transport.json('GET', '/daily'),
    startChallenge: (kind) => transport.json('POST', `/daily/${kind}`),

    createRoom: (body, key) =>
      transport.json('POST', '/rooms', { body, key, slow: takesLong(body) }),
    listRooms: (query) => transport.json('GET', '/rooms', { query }),
    getRoom: (code) => transport.json('GET', roomPath(code)),
    editRoom: (code, body) =>
      transport.json('PATCH', roomPath(code), { body, slow: takesLong(body) }),
    joinRoom: (code, password) =>
      transport.json('POST', `${roomPath(code)}/players`, {
        body: { password },
        slow: takesLong({ password }),
      }),
    takeSeat: (code, id, seat) =>
      transport.json('PATCH', roomPath(code) + playerPath(id), { body: { seat } }),
    removeFromRoom: (code, id) => transport.json('DELETE', roomPath(code) + playerPath(id)),
    startRoom: (code, after) =>
      transport.json('POST', `${roomPath(code)}/start`, { body: { after } }),
    askForRematch: (code, after) =>
      transport.json('POST', `${roomPath(code)}/rematch`, { body: { after } }),

    joinQueue: (kind) => transport.json('POST', '/queue', { body: { kind } }),
    getQueue: () => transport.json('GET', '/queue'),
    leaveQueue: () => transport.json('DELETE', '/queue'),

    signUp: (body) => transport.json('POST', '/accounts', { body, slow: true }),
    signIn: (body) => transport.json('POST', '/sessions', { body, slow: true }),
    signOut: () => transport.json('DELETE', '/sessions/current'),
    changePassword: (body) => transport.json('PUT', '/accounts/me/password', { body, slow: true }),
    takeOverGuest: (token) =>
      transport.json('POST', '/accounts/me/guests', { body: { token }, slow: true }),
    downloadMyData: () => transport.bytes('/accounts/me/data', { slow: true }),
    deleteAccount: (password) =>
      transport.json('DELETE', '/accounts/me', { body: { password }, slow: true }),
    getProfile: (id) => transport.json('GET', playerPath(id)),
    listRatingChanges: (id, kind, query) =>
      transport.json('GET', `${playerPath(id)}/ratings/${kind}`, { query }),
    getLeaderboard: (kind, query) => transport.json('GET', `/leaderboards/${kind}`, { query }),

    listHistory: (query) => transport.json('GET', '/history', { query }),
    exportHistory: (query) => transport.bytes('/history/export', { query, slow: true }),
    getFinishedGame: (id) => transport.json('GET', `/history/${encodeURIComponent(id)}`),
    wordStats: (query) => transport.json('GET', '/stats/words', { query }),
    firstLetterStats: (query) => transport.json('GET', '/stats/first-letters', { query }),
    letterStats: (query) => transport.json('GET', '/stats/letters', { query }),
    outcomeStats: (query) => transport.json('GET', '/stats/outcomes', { query }),
    dayStats: (query) => transport.json('GET', '/stats/summary', { query }),
    timeStats: (query) => transport.json('GET', '/stats/times', { query }),
    playerRecord: (query) => transport.json('GET', '/stats/record', { query }),
  };
}
