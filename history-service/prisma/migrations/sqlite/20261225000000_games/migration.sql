CREATE TABLE "Game" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "kind" TEXT NOT NULL,
  "listed" BOOLEAN NOT NULL,
  "finishedAt" DATETIME NOT NULL,
  "summary" TEXT NOT NULL,
  "replay" BLOB NOT NULL
);
CREATE INDEX "Game_listed_finishedAt_idx" ON "Game" ("listed", "finishedAt");

CREATE TABLE "Participant" (
  "playerId" TEXT NOT NULL,
  "gameId" TEXT NOT NULL,
  PRIMARY KEY ("playerId", "gameId"),
  CONSTRAINT "Participant_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id")
    ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "Participant_gameId_idx" ON "Participant" ("gameId");

CREATE TABLE "Round" (
  "gameId" TEXT NOT NULL,
  "number" INTEGER NOT NULL,
  "dictionary" TEXT,
  "word" TEXT NOT NULL,
  "listable" BOOLEAN NOT NULL,
  "wordmasterId" TEXT,
  "guesserId" TEXT,
  "firstLetter" TEXT,
  "outcome" TEXT NOT NULL,
  "points" INTEGER NOT NULL,
  PRIMARY KEY ("gameId", "number"),
  CONSTRAINT "Round_gameId_fkey" FOREIGN KEY ("gameId") REFERENCES "Game" ("id")
    ON DELETE RESTRICT ON UPDATE CASCADE
);
CREATE INDEX "Round_wordmasterId_idx" ON "Round" ("wordmasterId");
CREATE INDEX "Round_guesserId_idx" ON "Round" ("guesserId");
