-- Binary collation: the default one takes "été" for "ete", and "ß" for "ss".
-- MySQL commits each statement by itself, so each can be run again after a crash.

CREATE TABLE IF NOT EXISTS `Game` (
  `finishedAt` BIGINT NOT NULL,
  `id` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `listed` BOOLEAN NOT NULL,
  `heldUntil` BIGINT NULL,
  `summary` TEXT NOT NULL,
  `facts` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`finishedAt`, `id`),
  UNIQUE INDEX `Game_id_key` (`id`),
  INDEX `Game_listed_finishedAt_id_idx` (`listed`, `finishedAt`, `id`),
  INDEX `Game_listed_kind_finishedAt_id_idx` (`listed`, `kind`, `finishedAt`, `id`),
  INDEX `Game_heldUntil_idx` (`heldUntil`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Replay` (
  `finishedAt` BIGINT NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  `replay` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`finishedAt`, `gameId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `WriteLock` (
  `id` INTEGER NOT NULL,
  PRIMARY KEY (`id`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
INSERT IGNORE INTO `WriteLock` VALUES (1);

CREATE TABLE IF NOT EXISTS `Term` (
  `id` INTEGER NOT NULL,
  `name` VARCHAR(191) NOT NULL,
  PRIMARY KEY (`id`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Participant` (
  `playerId` VARCHAR(64) NOT NULL,
  `finishedAt` BIGINT NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NULL,
  `listed` BOOLEAN NOT NULL,
  `counted` BOOLEAN NOT NULL,
  `daily` VARCHAR(10) NULL,
  `words` TEXT NULL,
  PRIMARY KEY (`playerId`, `finishedAt`, `gameId`),
  INDEX `Participant_finishedAt_kind_dictionary_counted_idx` (`finishedAt`, `kind`, `dictionary`, `counted`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Tally` (
  `series` VARCHAR(191) NOT NULL,
  `period` INTEGER NOT NULL,
  `counts` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`series`, `period`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `DayTotal` (
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NOT NULL,
  `day` INTEGER NOT NULL,
  `games` INTEGER NOT NULL,
  `players` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `dictionary`, `day`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Attendance` (
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NOT NULL,
  `slot` INTEGER NOT NULL,
  `arrivals` INTEGER NOT NULL,
  `departures` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `dictionary`, `slot`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `DailyResult` (
  `kind` VARCHAR(32) NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `outcome` VARCHAR(32) NOT NULL,
  `points` INTEGER NOT NULL,
  `count` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `date`, `outcome`, `points`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `TimeTotal` (
  `series` VARCHAR(191) NOT NULL,
  `period` INTEGER NOT NULL,
  `width` INTEGER NOT NULL,
  `height` INTEGER NOT NULL,
  `difficulty` VARCHAR(16) NOT NULL,
  `count` INTEGER NOT NULL,
  `totalMs` BIGINT NOT NULL,
  `bestMs` BIGINT NOT NULL,
  PRIMARY KEY (`series`, `period`, `width`, `height`, `difficulty`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
