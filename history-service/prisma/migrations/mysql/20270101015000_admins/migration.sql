-- MySQL has no ADD COLUMN IF NOT EXISTS, and this must be safe to run again after a crash.
SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Account' AND column_name = 'admin'),
  'DO 0',
  'ALTER TABLE `Account` ADD COLUMN `admin` BOOLEAN NOT NULL DEFAULT 0,
    ADD INDEX `Account_admin_nameKey_idx` (`admin`, `nameKey`),
    ADD INDEX `Account_bot_nameKey_idx` (`bot`, `nameKey`),
    ADD INDEX `Account_bannedAt_nameKey_idx` (`bannedAt`, `nameKey`)'
);
PREPARE altering FROM @statement;
EXECUTE altering;

CREATE TABLE IF NOT EXISTS `AdminAct` (
  `id` INTEGER NOT NULL AUTO_INCREMENT,
  `at` DATETIME(3) NOT NULL,
  `adminId` VARCHAR(64) NULL,
  `act` VARCHAR(32) NOT NULL,
  `accountId` VARCHAR(64) NULL,
  `subject` TEXT NOT NULL,
  `key` VARCHAR(64) NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `AdminAct_key_key` (`key`),
  INDEX `AdminAct_at_idx` (`at`),
  INDEX `AdminAct_accountId_idx` (`accountId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Recount` (
  `playerId` VARCHAR(64) NOT NULL,
  PRIMARY KEY (`playerId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
