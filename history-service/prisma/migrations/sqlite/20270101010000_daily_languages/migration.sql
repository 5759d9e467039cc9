CREATE TABLE "NewDailyResult" (
  "kind" TEXT NOT NULL,
  "date" TEXT NOT NULL,
  "outcome" TEXT NOT NULL,
  "points" INTEGER NOT NULL,
  "count" INTEGER NOT NULL,
  "dictionary" TEXT NOT NULL,
  PRIMARY KEY ("kind", "date", "dictionary", "outcome", "points")
) WITHOUT ROWID;

INSERT INTO "NewDailyResult"
  SELECT "kind", "date", "outcome", "points", "count", iif("kind" = 'reverse-hangman', 'en', '') FROM "DailyResult";
DROP TABLE "DailyResult";
ALTER TABLE "NewDailyResult" RENAME TO "DailyResult";
