/** The most that each input may be. */
export const limits = {
  bodyBytes: 16 * 1024,
  wordLength: 64,
  nameLength: 24,
  passwordLength: 128,
  playersInRoom: 32,
  /** A body and its envelope, so that a socket takes any move that a route does. */
  socketMessageBytes: 17 * 1024,
  watchesPerSocket: 16,
  idLength: 64,
  idempotencyKeyLength: 128,
  pageSize: 100,
  movesPerGame: 1000,
  boardLength: 12_000,
  boardsAtOnce: 12,
  hashiMarks: 400,
  hashiMovesPerSeat: 4000,
  hashiMovesPerRace: 20_000,
  hashiPauses: 50,
  hashiTiebreakMovesPerSeat: 200,
  searchSeconds: 8,
  searchesAtOnce: 4,
  thoughtsPerCaller: 128,
  /** For one player: so many reviewed, and so many waiting to be. */
  coachedGames: 50,
  coachedIdleDays: 365,
  listNameLength: 60,
  listWords: 2_000_000,
  titleLength: 80,
  /** Of what an admin pastes, to find a thing. */
  linkLength: 500,
  /** Allowed and blocked words and hidden meanings, all together. */
  wordRulings: 5000,
  /** In one dictionary. Each game of Ghost carries them. */
  allowedWords: 500,
  challengeWords: 100,
  challengePlayers: 1000,
  /** A hundred of the longest words and clues, in the widest escapes. */
  challengeBodyBytes: 256 * 1024,
  challengesPerMaker: 1000,
  /** These three are for one address. */
  challengesPerHour: 600,
  dealsPerHour: 6000,
  wrongCodesPerMinute: 60,
  playersInParty: 200,
  /** These five are for one player. */
  slowGames: 50,
  openInvitations: 50,
  publicInvitations: 5,
  invitationsPerHour: 120,
  /** To any one other player. */
  invitationsPerPairPerHour: 20,
  ratedGamesPerPairPerDay: 10,
  /** These two are for one address, and the second is to any one player. */
  publicInvitationsPerHour: 60,
  guestInvitationsPerHour: 30,
  /** With those whom a player has asked. */
  friends: 200,
  /** For one player to answer. */
  friendRequestsWaiting: 100,
  friendRequestsPerHour: 60,
  friendRequestsPerPairPerDay: 3,
  blocks: 500,
  blocksPerHour: 120,
  tournamentMinutes: 720,
  tournamentPlayers: 1000,
  tournamentDaysAhead: 30,
  /** For one player in one tournament. */
  tournamentGames: 500,
  tournamentReturns: 100,
  tournamentJoinsPerMinute: 30,
  /** For one host. */
  openTournaments: 10,
  /** For one address. */
  tournamentsPerHour: 120,
  /** For one kind of game in one language. */
  puzzlesInStock: 3000,
  /** For one address, which a class may share. */
  puzzleCallsPerMinute: 3000,
  /** These two are for one player. */
  puzzleAnswersKept: 100,
  mistakesKept: 30,
  /** After so long without a puzzle, a guest's are dropped. */
  solverIdleDays: 90,
  /** How far back the archive of daily challenges goes. */
  archiveDays: 365,
  /** In one set. */
  recoveryCodes: 8,
  /** As typed, with spaces and dashes. */
  recoveryCodeLength: 64,
  /** For a visit to the provider, and for what may follow only on a fresh sign-in. */
  signInMinutes: 10,
  tokenNameLength: 40,
  /** These three are for one account. */
  personalTokens: 20,
  tokensPerDay: 100,
  settingChangesPerMinute: 120,
  /** Of the bundled dictionaries, for one address. */
  lexiconsPerMinute: 60,
  /** In one browser, finished or not. */
  gamesOnDevice: 10,
  /** For one player. */
  pushSubscriptions: 10,
  pushAddressLength: 2048,
  entryLength: 200,
  clueLength: 240,
  entriesPerEdit: 100,
  uploadBytes: 8 * 1024 * 1024,
  hostListBytes: 32 * 1024 * 1024,
  uploadsPerPlayer: 20,
  uploadBytesPerPlayer: 64 * 1024 * 1024,
  uploadIdleDays: 90,
  hostPages: 8,
  /** These three are for one page. */
  hostPageLanguages: 12,
  hostPageBytes: 256 * 1024,
  hostPageNameLength: 64,
  siteNoticeLength: 140,
  siteNoticeMinutes: 7 * 24 * 60,
  /** These four are for one invitation to sign up. It is kept for so long after it has expired. */
  signUpNoteLength: 80,
  signUpUses: 1000,
  signUpDays: 365,
  signUpKeptDays: 90,
  reportCommentLength: 300,
  /** So much of a reported text is kept. */
  reportedTextLength: 10_000,
  reportsAnHour: 20,
  /** In an hour. A class may report the same thing at once. */
  reportsOfAnAddress: 100,
  /** Of one report. */
  reporters: 50,
  openReports: 1000,
  settledReportDays: 30,
  /** For so long the log keeps an admin's act. */
  adminLogDays: 365,
  adminSubjectLength: 300,
  /** These two keep one request of the admin page short. */
  namesSearchedAtOnce: 5000,
  gamesCountedForAdmin: 10_000,
} as const;
