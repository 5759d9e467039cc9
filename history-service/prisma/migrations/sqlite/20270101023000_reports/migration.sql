CREATE TABLE "Report" (
  "id" INTEGER NOT NULL PRIMARY KEY AUTOINCREMENT,
  "key" TEXT NOT NULL,
  "at" DATETIME NOT NULL,
  "about" TEXT NOT NULL,
  "text" TEXT NOT NULL,
  "word" TEXT,
  "dictionary" TEXT,
  "placeType" TEXT,
  "placeId" TEXT,
  "ownerId" TEXT,
  "guestName" TEXT,
  "settledAt" DATETIME,
  "remedy" TEXT
);
CREATE UNIQUE INDEX "Report_key_key" ON "Report" ("key");
CREATE INDEX "Report_settledAt_idx" ON "Report" ("settledAt");
CREATE INDEX "Report_ownerId_idx" ON "Report" ("ownerId");

CREATE TABLE "Complaint" (
  "reportId" INTEGER NOT NULL,
  "playerId" TEXT NOT NULL,
  "at" DATETIME NOT NULL,
  "comment" TEXT NOT NULL,
  PRIMARY KEY ("reportId", "playerId"),
  CONSTRAINT "Complaint_reportId_fkey" FOREIGN KEY ("reportId") REFERENCES "Report" ("id")
    ON DELETE CASCADE ON UPDATE CASCADE
);
CREATE INDEX "Complaint_playerId_idx" ON "Complaint" ("playerId");
