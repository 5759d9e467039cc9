CREATE TABLE "Game" (
  "finishedAt" BIGINT NOT NULL,
  "id" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "listed" BOOLEAN NOT NULL,
  "heldUntil" BIGINT,
  "summary" TEXT NOT NULL,
  "facts" BLOB NOT NULL,
  PRIMARY KEY ("finishedAt", "id")
);
CREATE UNIQUE INDEX "Game_id_key" ON "Game" ("id");
CREATE INDEX "Game_listed_finishedAt_id_idx" ON "Game" ("listed", "finishedAt", "id");
CREATE INDEX "Game_listed_kind_finishedAt_id_idx" ON "Game" ("listed", "kind", "finishedAt", "id");
CREATE INDEX "Game_heldUntil_idx" ON "Game" ("heldUntil");

CREATE TABLE "Replay" (
  "finishedAt" BIGINT NOT NULL,
  "gameId" TEXT NOT NULL,
  "replay" BLOB NOT NULL,
  PRIMARY KEY ("finishedAt", "gameId")
);

CREATE TABLE "WriteLock" (
  "id" INTEGER NOT NULL,
  PRIMARY KEY ("id")
) WITHOUT ROWID;
INSERT INTO "WriteLock" VALUES (1);

CREATE TABLE "Term" (
  "id" INTEGER NOT NULL,
  "name" TEXT NOT NULL,
  PRIMARY KEY ("id")
) WITHOUT ROWID;

CREATE TABLE "Participant" (
  "playerId" TEXT NOT NULL,
  "finishedAt" BIGINT NOT NULL,
  "gameId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "dictionary" TEXT,
  "listed" BOOLEAN NOT NULL,
  "counted" BOOLEAN NOT NULL,
  "daily" TEXT,
  "words" TEXT,
  PRIMARY KEY ("playerId", "finishedAt", "gameId")
) WITHOUT ROWID;
CREATE INDEX "Participant_finishedAt_kind_dictionary_counted_idx" ON "Participant" ("finishedAt", "kind", "dictionary", "counted");

CREATE TABLE "Tally" (
  "series" TEXT NOT NULL,
  "period" INTEGER NOT NULL,
  "counts" BLOB NOT NULL,
  PRIMARY KEY ("series", "period")
);

CREATE TABLE "DayTotal" (
  "kind" TEXT NOT NULL,
  "dictionary" TEXT NOT NULL,
  "day" INTEGER NOT NULL,
  "games" INTEGER NOT NULL,
  "players" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "dictionary", "day")
) WITHOUT ROWID;

CREATE TABLE "Attendance" (
  "kind" TEXT NOT NULL,
  "dictionary" TEXT NOT NULL,
  "slot" INTEGER NOT NULL,
  "arrivals" INTEGER NOT NULL,
  "departures" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "dictionary", "slot")
) WITHOUT ROWID;

CREATE TABLE "DailyResult" (
  "kind" TEXT NOT NULL,
  "date" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "points" INTEGER NOT NULL,
  "count" INTEGER NOT NULL,
  PRIMARY KEY ("kind", "date", "outcome", "points")
) WITHOUT ROWID;

CREATE TABLE "TimeTotal" (
  "series" TEXT NOT NULL,
  "period" INTEGER NOT NULL,
  "width" INTEGER NOT NULL,
  "height" INTEGER NOT NULL,
  "difficulty" TEXT NOT NULL,
  "count" INTEGER NOT NULL,
  "totalMs" BIGINT NOT NULL,
  "bestMs" BIGINT NOT NULL,
  PRIMARY KEY ("series", "period", "width", "height", "difficulty")
) WITHOUT ROWID;
