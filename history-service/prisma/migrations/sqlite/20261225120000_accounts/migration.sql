CREATE TABLE "Account" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "name" TEXT NOT NULL,
  "nameKey" TEXT NOT NULL,
  "passwordHash" TEXT NOT NULL,
  "generation" INTEGER NOT NULL,
  "createdAt" DATETIME NOT NULL,
  "bannedAt" DATETIME
);
CREATE UNIQUE INDEX "Account_nameKey_key" ON "Account" ("nameKey");

CREATE TABLE "Revocation" ("key" TEXT NOT NULL PRIMARY KEY, "at" DATETIME NOT NULL);
CREATE INDEX "Revocation_at_idx" ON "Revocation" ("at");

CREATE TABLE "Erasure" ("playerId" TEXT NOT NULL PRIMARY KEY, "done" BOOLEAN NOT NULL);

CREATE TABLE "Rating" (
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "rating" REAL NOT NULL,
  "deviation" REAL NOT NULL,
  "volatility" REAL NOT NULL,
  "provisional" BOOLEAN NOT NULL,
  "games" INTEGER NOT NULL,
  PRIMARY KEY ("playerId", "kind"),
  CONSTRAINT "Rating_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Rating_kind_provisional_rating_idx" ON "Rating" ("kind", "provisional", "rating" DESC);

CREATE TABLE "RatingChange" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "gameId" TEXT NOT NULL,
  "playerId" TEXT NOT NULL,
  "kind" TEXT NOT NULL,
  "at" DATETIME NOT NULL,
  "before" REAL NOT NULL,
  "rating" REAL NOT NULL,
  "deviation" REAL NOT NULL,
  CONSTRAINT "RatingChange_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "RatingChange_gameId_playerId_key" ON "RatingChange" ("gameId", "playerId");
CREATE INDEX "RatingChange_playerId_kind_idx" ON "RatingChange" ("playerId", "kind");
