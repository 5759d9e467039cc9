-- The first release packed its games into blobs. They wait under other names until the service has
-- unpacked them (src/upgrade), which also counts them again.

DROP INDEX "Game_id_key";
DROP INDEX "Game_listed_finishedAt_id_idx";
DROP INDEX "Game_listed_kind_finishedAt_id_idx";
DROP INDEX "Game_heldUntil_idx";
ALTER TABLE "Game" RENAME TO "PackedGame";
ALTER TABLE "Replay" RENAME TO "PackedReplay";

DROP TABLE "Term";
DROP TABLE "Participant";
DROP TABLE "Tally";
DROP TABLE "DayTotal";
DROP TABLE "Attendance";
DROP TABLE "DailyResult";
DROP TABLE "TimeTotal";
