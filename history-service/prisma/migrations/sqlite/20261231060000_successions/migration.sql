CREATE TABLE "NameLook" (
  "look" TEXT NOT NULL PRIMARY KEY,
  "playerId" TEXT NOT NULL,
  CONSTRAINT "NameLook_playerId_fkey" FOREIGN KEY ("playerId") REFERENCES "Account" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE UNIQUE INDEX "NameLook_playerId_key" ON "NameLook" ("playerId");

CREATE TABLE "Succession" (
  "playerId" TEXT NOT NULL PRIMARY KEY,
  "accountId" TEXT NOT NULL,
  "at" DATETIME NOT NULL,
  "done" BOOLEAN NOT NULL
);
CREATE INDEX "Succession_at_idx" ON "Succession" ("at");
CREATE INDEX "Succession_done_idx" ON "Succession" ("done");
