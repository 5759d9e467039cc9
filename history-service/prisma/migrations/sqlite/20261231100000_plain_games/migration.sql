CREATE TABLE "Game" (
  "finishedAt" DATETIME NOT NULL,
  "id" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "dictionary" TEXT,
  "opponent" TEXT NOT NULL,
  "level" TEXT,
  "ranked" BOOLEAN NOT NULL,
  "listed" BOOLEAN NOT NULL,
  "counted" BOOLEAN NOT NULL,
  "heldUntil" DATETIME,
  "daily" TEXT,
  "challenge" TEXT,
  "wordNumber" INTEGER,
  "wordCount" INTEGER,
  "startedAt" DATETIME NOT NULL,
  "seats" INTEGER NOT NULL,
  "winners" TEXT NOT NULL,
  "reason" TEXT NOT NULL,
  "calledOffBy" TEXT,
  "tooFast" BOOLEAN NOT NULL,
  "guesses" TEXT NOT NULL,
  "hits" TEXT NOT NULL,
  "settings" TEXT NOT NULL,
  "board" TEXT,
  PRIMARY KEY ("finishedAt", "id")
) WITHOUT ROWID;
CREATE UNIQUE INDEX "Game_id_key" ON "Game" ("id");
CREATE INDEX "Game_listed_finishedAt_id_idx" ON "Game" ("listed", "finishedAt", "id");
CREATE INDEX "Game_listed_kind_finishedAt_id_idx" ON "Game" ("listed", "kind", "finishedAt", "id");
CREATE INDEX "Game_listed_opponent_finishedAt_id_idx" ON "Game" ("listed", "opponent", "finishedAt", "id");
CREATE INDEX "Game_listed_level_finishedAt_id_idx" ON "Game" ("listed", "level", "finishedAt", "id");
CREATE INDEX "Game_listed_ranked_finishedAt_id_idx" ON "Game" ("listed", "ranked", "finishedAt", "id");
CREATE INDEX "Game_heldUntil_idx" ON "Game" ("heldUntil");
CREATE INDEX "Game_challenge_counted_idx" ON "Game" ("challenge", "counted");
CREATE INDEX "Game_seats_kind_idx" ON "Game" ("seats", "kind");

CREATE TABLE "Seat" (
  "playerId" TEXT NOT NULL,
  "finishedAt" DATETIME NOT NULL,
  "gameId" TEXT NOT NULL,
  "seat" INTEGER NOT NULL,
  "position" INTEGER NOT NULL,
  "nameNumber" INTEGER NOT NULL,
  "own" BOOLEAN NOT NULL,
  "computer" TEXT,
  "score" INTEGER,
  "result" TEXT,
  "guesses" TEXT NOT NULL,
  "hits" TEXT NOT NULL,
  "roundsGuessed" INTEGER NOT NULL,
  "pointsScored" INTEGER NOT NULL,
  "wordsChosen" INTEGER NOT NULL,
  "pointsConceded" INTEGER NOT NULL,
  "shape" TEXT,
  "solveMs" BIGINT,
  "metDaily" BOOLEAN NOT NULL,
  "date" TEXT NOT NULL,
  "daily" TEXT,
  "kind" TEXT NOT NULL,
  "dictionary" TEXT,
  "opponent" TEXT NOT NULL,
  "level" TEXT,
  "ranked" BOOLEAN NOT NULL,
  "listed" BOOLEAN NOT NULL,
  "counted" BOOLEAN NOT NULL,
  PRIMARY KEY ("playerId", "finishedAt", "gameId", "seat")
) WITHOUT ROWID;
CREATE INDEX "Seat_by_time" ON "Seat" ("finishedAt", "gameId", "position", "nameNumber", "computer", "score", "own", "kind", "dictionary", "opponent", "level", "ranked", "counted", "daily", "shape", "solveMs");

CREATE TABLE "Round" (
  "finishedAt" DATETIME NOT NULL,
  "gameId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "word" TEXT,
  "listable" BOOLEAN NOT NULL,
  "wordmasterId" TEXT,
  "guesserId" TEXT,
  "firstGuess" TEXT,
  "guesses" TEXT NOT NULL,
  "hits" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "points" INTEGER NOT NULL,
  "tiebreak" BOOLEAN NOT NULL,
  "kind" TEXT NOT NULL,
  "dictionary" TEXT,
  "opponent" TEXT NOT NULL,
  "level" TEXT,
  "ranked" BOOLEAN NOT NULL,
  "listed" BOOLEAN NOT NULL,
  "counted" BOOLEAN NOT NULL,
  PRIMARY KEY ("finishedAt", "gameId", "number")
) WITHOUT ROWID;
CREATE INDEX "Round_by_wordmaster" ON "Round" ("wordmasterId", "finishedAt", "kind", "dictionary", "opponent", "level", "ranked", "listed", "counted", "word", "points");
CREATE INDEX "Round_by_guesser" ON "Round" ("guesserId", "finishedAt", "kind", "dictionary", "opponent", "level", "ranked", "listed", "counted", "firstGuess", "outcome", "tiebreak");

CREATE TABLE "Replay" (
  "finishedAt" DATETIME NOT NULL,
  "gameId" TEXT NOT NULL,
  "replay" BLOB NOT NULL,
  PRIMARY KEY ("finishedAt", "gameId")
);

CREATE TABLE "Guest" (
  "id" TEXT NOT NULL,
  "nameNumber" INTEGER NOT NULL,
  "name" TEXT NOT NULL,
  PRIMARY KEY ("id", "nameNumber")
) WITHOUT ROWID;

CREATE TABLE "Challenge" (
  "code" TEXT NOT NULL,
  "makerId" TEXT NOT NULL,
  "version" INTEGER NOT NULL,
  "open" BOOLEAN NOT NULL,
  "takenDown" BOOLEAN NOT NULL,
  "settled" BOOLEAN NOT NULL,
  "countedWords" TEXT NOT NULL,
  PRIMARY KEY ("code")
) WITHOUT ROWID;
CREATE INDEX "Challenge_makerId_idx" ON "Challenge" ("makerId");
CREATE INDEX "Challenge_settled_idx" ON "Challenge" ("settled");

CREATE TABLE "DayTotal" (
  "kind" TEXT NOT NULL,
  "dictionary" TEXT NOT NULL,
  "mode" TEXT NOT NULL,
  "date" TEXT NOT NULL,
  "games" INTEGER NOT NULL,
  "players" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "dictionary", "mode", "date")
) WITHOUT ROWID;

CREATE TABLE "WordTotal" (
  "kind" TEXT NOT NULL,
  "dictionary" TEXT NOT NULL,
  "mode" TEXT NOT NULL,
  "days" INTEGER NOT NULL,
  "date" TEXT NOT NULL,
  "word" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "points" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "dictionary", "mode", "days", "date", "word")
) WITHOUT ROWID;

CREATE TABLE "PlayTotal" (
  "measure" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "days" INTEGER NOT NULL,
  "date" TEXT NOT NULL,
  "dictionary" TEXT NOT NULL,
  "opponent" TEXT NOT NULL,
  "level" TEXT NOT NULL,
  "ranked" BOOLEAN NOT NULL,
  "name" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "sum" BIGINT NOT NULL,
  "least" BIGINT NOT NULL,
  PRIMARY KEY ("measure", "kind", "days", "date", "dictionary", "opponent", "level", "ranked", "name")
) WITHOUT ROWID;

CREATE TABLE "DailyResult" (
  "kind" TEXT NOT NULL,
  "date" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "points" INTEGER NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "date", "outcome", "points")
) WITHOUT ROWID;
