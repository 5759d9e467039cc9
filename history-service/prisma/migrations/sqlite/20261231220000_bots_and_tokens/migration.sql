ALTER TABLE "Account" ADD COLUMN "bot" BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE "Account" ADD COLUMN "settings" TEXT;

ALTER TABLE "Game" ADD COLUMN "days" INTEGER;
ALTER TABLE "Game" ADD COLUMN "withBot" BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE "Round" ADD COLUMN "withBot" BOOLEAN NOT NULL DEFAULT 0;
ALTER TABLE "Seat" ADD COLUMN "withBot" BOOLEAN NOT NULL DEFAULT 0;
DROP INDEX "Seat_by_time";
CREATE INDEX "Seat_by_time" ON "Seat" ("finishedAt", "position", "nameNumber", "computer", "score", "own", "kind", "dictionary", "opponent", "level", "ranked", "counted", "withBot", "daily", "shape", "solveMs");

CREATE TABLE "ApiToken" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "playerId" TEXT NOT NULL,
  "name" TEXT NOT NULL,
  "scope" TEXT NOT NULL,
  "generation" INTEGER NOT NULL,
  "createdAt" DATETIME NOT NULL,
  "expiresAt" DATETIME NOT NULL,
  CONSTRAINT "ApiToken_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "ApiToken_playerId_idx" ON "ApiToken" ("playerId");
