ALTER TABLE "Account" ADD COLUMN "admin" BOOLEAN NOT NULL DEFAULT 0;
CREATE INDEX "Account_admin_nameKey_idx" ON "Account" ("admin", "nameKey");
CREATE INDEX "Account_bot_nameKey_idx" ON "Account" ("bot", "nameKey");
CREATE INDEX "Account_bannedAt_nameKey_idx" ON "Account" ("bannedAt", "nameKey");

CREATE TABLE "AdminAct" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "at" DATETIME NOT NULL,
  "adminId" TEXT,
  "act" TEXT NOT NULL,
  "accountId" TEXT,
  "subject" TEXT NOT NULL,
  "key" TEXT
);
CREATE UNIQUE INDEX "AdminAct_key_key" ON "AdminAct" ("key");
CREATE INDEX "AdminAct_at_idx" ON "AdminAct" ("at");
CREATE INDEX "AdminAct_accountId_idx" ON "AdminAct" ("accountId");

CREATE TABLE "Recount" (
  "playerId" TEXT NOT NULL PRIMARY KEY
);
