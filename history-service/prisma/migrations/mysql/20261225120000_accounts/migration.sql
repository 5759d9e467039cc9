CREATE TABLE IF NOT EXISTS `Account` (
  `id` VARCHAR(64) NOT NULL,
  `name` VARCHAR(64) NOT NULL,
  `nameKey` VARCHAR(191) NOT NULL,
  `passwordHash` VARCHAR(191) NOT NULL,
  `generation` INTEGER NOT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `bannedAt` DATETIME(3) NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `Account_nameKey_key` (`nameKey`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Revocation` (
  `key` VARCHAR(191) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  PRIMARY KEY (`key`),
  INDEX `Revocation_at_idx` (`at`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Erasure` (
  `playerId` VARCHAR(64) NOT NULL,
  `done` BOOLEAN NOT NULL,
  PRIMARY KEY (`playerId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Rating` (
  `playerId` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `rating` DOUBLE NOT NULL,
  `deviation` DOUBLE NOT NULL,
  `volatility` DOUBLE NOT NULL,
  `provisional` BOOLEAN NOT NULL,
  `games` INTEGER NOT NULL,
  PRIMARY KEY (`playerId`, `kind`),
  INDEX `Rating_kind_provisional_rating_idx` (`kind`, `provisional`, `rating` DESC),
  CONSTRAINT `Rating_playerId_fkey` FOREIGN KEY (`playerId`) REFERENCES `Account` (`id`)
    ON DELETE CASCADE ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `RatingChange` (
  `id` INTEGER NOT NULL AUTO_INCREMENT,
  `gameId` VARCHAR(64) NOT NULL,
  `playerId` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  `before` DOUBLE NOT NULL,
  `rating` DOUBLE NOT NULL,
  `deviation` DOUBLE NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `RatingChange_gameId_playerId_key` (`gameId`, `playerId`),
  INDEX `RatingChange_playerId_kind_idx` (`playerId`, `kind`),
  CONSTRAINT `RatingChange_playerId_fkey` FOREIGN KEY (`playerId`) REFERENCES `Account` (`id`)
    ON DELETE CASCADE ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
