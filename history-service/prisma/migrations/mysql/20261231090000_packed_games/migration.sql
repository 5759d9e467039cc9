-- The first release packed its games into blobs. They wait under other names until the service has
-- unpacked them (src/upgrade), which also counts them again.

-- MySQL has no RENAME IF EXISTS, and this must be safe to run again after a crash.
SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.tables WHERE table_schema = DATABASE() AND table_name = 'PackedGame'),
  'DO 0',
  'RENAME TABLE `Game` TO `PackedGame`, `Replay` TO `PackedReplay`'
);
PREPARE renaming FROM @statement;
EXECUTE renaming;

DROP TABLE IF EXISTS `Term`, `Participant`, `Tally`, `DayTotal`, `Attendance`, `DailyResult`, `TimeTotal`;
