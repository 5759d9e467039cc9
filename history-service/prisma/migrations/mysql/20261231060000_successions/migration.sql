CREATE TABLE IF NOT EXISTS `NameLook` (
  `look` VARCHAR(191) NOT NULL,
  `playerId` VARCHAR(64) NOT NULL,
  PRIMARY KEY (`look`),
  UNIQUE INDEX `NameLook_playerId_key` (`playerId`),
  CONSTRAINT `NameLook_playerId_fkey` FOREIGN KEY (`playerId`) REFERENCES `Account` (`id`)
    ON DELETE CASCADE ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Succession` (
  `playerId` VARCHAR(64) NOT NULL,
  `accountId` VARCHAR(64) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  `done` BOOLEAN NOT NULL,
  PRIMARY KEY (`playerId`),
  INDEX `Succession_at_idx` (`at`),
  INDEX `Succession_done_idx` (`done`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
