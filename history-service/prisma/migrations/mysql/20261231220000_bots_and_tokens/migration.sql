-- MySQL has no ADD COLUMN IF NOT EXISTS, and this must be safe to run again after a crash.
SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Account' AND column_name = 'bot'),
  'DO 0',
  'ALTER TABLE `Account` ADD COLUMN `bot` BOOLEAN NOT NULL DEFAULT 0, ADD COLUMN `settings` TEXT NULL'
);
PREPARE altering FROM @statement;
EXECUTE altering;

SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Game' AND column_name = 'withBot'),
  'DO 0',
  'ALTER TABLE `Game` ADD COLUMN `days` INTEGER NULL, ADD COLUMN `withBot` BOOLEAN NOT NULL DEFAULT 0'
);
PREPARE altering FROM @statement;
EXECUTE altering;

SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Round' AND column_name = 'withBot'),
  'DO 0',
  'ALTER TABLE `Round` ADD COLUMN `withBot` BOOLEAN NOT NULL DEFAULT 0'
);
PREPARE altering FROM @statement;
EXECUTE altering;

SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Seat' AND column_name = 'withBot'),
  'DO 0',
  'ALTER TABLE `Seat` ADD COLUMN `withBot` BOOLEAN NOT NULL DEFAULT 0, DROP INDEX `Seat_by_time`,
    ADD INDEX `Seat_by_time` (`finishedAt`, `position`, `nameNumber`, `computer`, `score`, `own`, `kind`, `dictionary`, `opponent`, `level`, `ranked`, `counted`, `withBot`, `daily`, `shape`, `solveMs`)'
);
PREPARE altering FROM @statement;
EXECUTE altering;

CREATE TABLE IF NOT EXISTS `ApiToken` (
  `id` VARCHAR(64) NOT NULL,
  `playerId` VARCHAR(64) NOT NULL,
  `name` VARCHAR(191) NOT NULL,
  `scope` VARCHAR(16) NOT NULL,
  `generation` INTEGER NOT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `expiresAt` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  INDEX `ApiToken_playerId_idx` (`playerId`),
  CONSTRAINT `ApiToken_playerId_fkey` FOREIGN KEY (`playerId`) REFERENCES `Account` (`id`)
    ON DELETE CASCADE ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
