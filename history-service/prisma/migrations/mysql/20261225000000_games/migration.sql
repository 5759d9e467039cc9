-- Binary collation: the default one takes "été" for "ete", and "ß" for "ss".
-- MySQL commits each statement by itself, so each can be run again after a crash.

CREATE TABLE IF NOT EXISTS `Game` (
  `id` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `listed` BOOLEAN NOT NULL,
  `finishedAt` DATETIME(3) NOT NULL,
  `summary` TEXT NOT NULL,
  `replay` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`id`),
  INDEX `Game_listed_finishedAt_idx` (`listed`, `finishedAt`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Participant` (
  `playerId` VARCHAR(64) NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  PRIMARY KEY (`playerId`, `gameId`),
  INDEX `Participant_gameId_idx` (`gameId`),
  CONSTRAINT `Participant_gameId_fkey` FOREIGN KEY (`gameId`) REFERENCES `Game` (`id`)
    ON DELETE RESTRICT ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Round` (
  `gameId` VARCHAR(64) NOT NULL,
  `number` INTEGER NOT NULL,
  `dictionary` VARCHAR(64) NULL,
  `word` VARCHAR(191) NOT NULL,
  `listable` BOOLEAN NOT NULL,
  `wordmasterId` VARCHAR(64) NULL,
  `guesserId` VARCHAR(64) NULL,
  `firstLetter` VARCHAR(4) NULL,
  `outcome` VARCHAR(32) NOT NULL,
  `points` INTEGER NOT NULL,
  PRIMARY KEY (`gameId`, `number`),
  INDEX `Round_wordmasterId_idx` (`wordmasterId`),
  INDEX `Round_guesserId_idx` (`guesserId`),
  CONSTRAINT `Round_gameId_fkey` FOREIGN KEY (`gameId`) REFERENCES `Game` (`id`)
    ON DELETE RESTRICT ON UPDATE CASCADE
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
