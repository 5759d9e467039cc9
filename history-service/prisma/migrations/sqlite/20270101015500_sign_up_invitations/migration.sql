CREATE TABLE "SignUpInvitation" (
  "id" TEXT NOT NULL PRIMARY KEY,
  "hash" TEXT NOT NULL,
  "note" TEXT NOT NULL,
  "uses" INTEGER NOT NULL,
  "usesLeft" INTEGER NOT NULL,
  "byCommand" BOOLEAN NOT NULL,
  "createdAt" DATETIME NOT NULL,
  "expiresAt" DATETIME NOT NULL,
  "withdrawnAt" DATETIME
);
CREATE UNIQUE INDEX "SignUpInvitation_hash_key" ON "SignUpInvitation" ("hash");
