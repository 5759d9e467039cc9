-- MySQL has no ADD COLUMN IF NOT EXISTS, and this must be safe to run again after a crash.
SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'DailyResult' AND column_name = 'dictionary'),
  'DO 0',
  'ALTER TABLE `DailyResult` ADD COLUMN `dictionary` VARCHAR(64) NOT NULL,
    DROP PRIMARY KEY, ADD PRIMARY KEY (`kind`, `date`, `dictionary`, `outcome`, `points`)'
);
PREPARE altering FROM @statement;
EXECUTE altering;

UPDATE `DailyResult` SET `dictionary` = 'en' WHERE `kind` = 'reverse-hangman';
