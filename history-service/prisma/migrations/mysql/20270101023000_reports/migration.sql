CREATE TABLE IF NOT EXISTS `Report` (
  `id` INTEGER NOT NULL AUTO_INCREMENT,
  `key` VARCHAR(64) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  `about` VARCHAR(16) NOT NULL,
  `text` TEXT NOT NULL,
  `word` VARCHAR(191) NULL,
  `dictionary` VARCHAR(64) NULL,
  `placeType` VARCHAR(16) NULL,
  `placeId` VARCHAR(64) NULL,
  `ownerId` VARCHAR(64) NULL,
  `guestName` VARCHAR(191) NULL,
  `settledAt` DATETIME(3) NULL,
  `remedy` VARCHAR(16) NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `Report_key_key` (`key`),
  INDEX `Report_settledAt_idx` (`settledAt`),
  INDEX `Report_ownerId_idx` (`ownerId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Complaint` (
  `reportId` INTEGER NOT NULL,
  `playerId` VARCHAR(64) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  `comment` TEXT NOT NULL,
  PRIMARY KEY (`reportId`, `playerId`),
  INDEX `Complaint_playerId_idx` (`playerId`),
  CONSTRAINT `Complaint_reportId_fkey` FOREIGN KEY (`reportId`) REFERENCES `Report` (`id`)
    ON DELETE CASCADE ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
