CREATE TABLE IF NOT EXISTS `Game` (
  `finishedAt` DATETIME(3) NOT NULL,
  `id` VARCHAR(64) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NULL,
  `opponent` VARCHAR(16) NOT NULL,
  `level` VARCHAR(16) NULL,
  `ranked` BOOLEAN NOT NULL,
  `listed` BOOLEAN NOT NULL,
  `counted` BOOLEAN NOT NULL,
  `heldUntil` DATETIME(3) NULL,
  `daily` VARCHAR(10) NULL,
  `challenge` VARCHAR(64) NULL,
  `wordNumber` INTEGER NULL,
  `wordCount` INTEGER NULL,
  `startedAt` DATETIME(3) NOT NULL,
  `seats` INTEGER NOT NULL,
  `winners` VARCHAR(1024) NOT NULL,
  `reason` VARCHAR(32) NOT NULL,
  `calledOffBy` VARCHAR(1024) NULL,
  `tooFast` BOOLEAN NOT NULL,
  `guesses` TEXT NOT NULL,
  `hits` TEXT NOT NULL,
  `settings` TEXT NOT NULL,
  `board` TEXT NULL,
  PRIMARY KEY (`finishedAt`, `id`),
  UNIQUE INDEX `Game_id_key` (`id`),
  INDEX `Game_listed_finishedAt_id_idx` (`listed`, `finishedAt`, `id`),
  INDEX `Game_listed_kind_finishedAt_id_idx` (`listed`, `kind`, `finishedAt`, `id`),
  INDEX `Game_listed_opponent_finishedAt_id_idx` (`listed`, `opponent`, `finishedAt`, `id`),
  INDEX `Game_listed_level_finishedAt_id_idx` (`listed`, `level`, `finishedAt`, `id`),
  INDEX `Game_listed_ranked_finishedAt_id_idx` (`listed`, `ranked`, `finishedAt`, `id`),
  INDEX `Game_heldUntil_idx` (`heldUntil`),
  INDEX `Game_challenge_counted_idx` (`challenge`, `counted`),
  INDEX `Game_seats_kind_idx` (`seats`, `kind`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Seat` (
  `playerId` VARCHAR(64) NOT NULL,
  `finishedAt` DATETIME(3) NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  `seat` INTEGER NOT NULL,
  `position` INTEGER NOT NULL,
  `nameNumber` INTEGER NOT NULL,
  `own` BOOLEAN NOT NULL,
  `computer` VARCHAR(16) NULL,
  `score` INTEGER NULL,
  `result` VARCHAR(8) NULL,
  `guesses` TEXT NOT NULL,
  `hits` TEXT NOT NULL,
  `roundsGuessed` INTEGER NOT NULL,
  `pointsScored` INTEGER NOT NULL,
  `wordsChosen` INTEGER NOT NULL,
  `pointsConceded` INTEGER NOT NULL,
  `shape` VARCHAR(32) NULL,
  `solveMs` BIGINT NULL,
  `metDaily` BOOLEAN NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `daily` VARCHAR(10) NULL,
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NULL,
  `opponent` VARCHAR(16) NOT NULL,
  `level` VARCHAR(16) NULL,
  `ranked` BOOLEAN NOT NULL,
  `listed` BOOLEAN NOT NULL,
  `counted` BOOLEAN NOT NULL,
  PRIMARY KEY (`playerId`, `finishedAt`, `gameId`, `seat`),
  INDEX `Seat_by_time` (`finishedAt`, `gameId`, `position`, `nameNumber`, `computer`, `score`, `own`, `kind`, `dictionary`, `opponent`, `level`, `ranked`, `counted`, `daily`, `shape`, `solveMs`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Round` (
  `finishedAt` DATETIME(3) NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  `number` INTEGER NOT NULL,
  `word` VARCHAR(191) NULL,
  `listable` BOOLEAN NOT NULL,
  `wordmasterId` VARCHAR(64) NULL,
  `guesserId` VARCHAR(64) NULL,
  `firstGuess` VARCHAR(8) NULL,
  `guesses` TEXT NOT NULL,
  `hits` TEXT NOT NULL,
  `outcome` VARCHAR(32) NOT NULL,
  `points` INTEGER NOT NULL,
  `tiebreak` BOOLEAN NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NULL,
  `opponent` VARCHAR(16) NOT NULL,
  `level` VARCHAR(16) NULL,
  `ranked` BOOLEAN NOT NULL,
  `listed` BOOLEAN NOT NULL,
  `counted` BOOLEAN NOT NULL,
  PRIMARY KEY (`finishedAt`, `gameId`, `number`),
  INDEX `Round_by_wordmaster` (`wordmasterId`, `finishedAt`, `kind`, `dictionary`, `opponent`, `level`, `ranked`, `listed`, `counted`, `word`, `points`),
  INDEX `Round_by_guesser` (`guesserId`, `finishedAt`, `kind`, `dictionary`, `opponent`, `level`, `ranked`, `listed`, `counted`, `firstGuess`, `outcome`, `tiebreak`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Replay` (
  `finishedAt` DATETIME(3) NOT NULL,
  `gameId` VARCHAR(64) NOT NULL,
  `replay` MEDIUMBLOB NOT NULL,
  PRIMARY KEY (`finishedAt`, `gameId`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Guest` (
  `id` VARCHAR(64) NOT NULL,
  `nameNumber` INTEGER NOT NULL,
  `name` VARCHAR(191) NOT NULL,
  PRIMARY KEY (`id`, `nameNumber`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `Challenge` (
  `code` VARCHAR(64) NOT NULL,
  `makerId` VARCHAR(64) NOT NULL,
  `version` INTEGER NOT NULL,
  `open` BOOLEAN NOT NULL,
  `takenDown` BOOLEAN NOT NULL,
  `settled` BOOLEAN NOT NULL,
  `countedWords` TEXT NOT NULL,
  PRIMARY KEY (`code`),
  INDEX `Challenge_makerId_idx` (`makerId`),
  INDEX `Challenge_settled_idx` (`settled`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `DayTotal` (
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NOT NULL,
  `mode` VARCHAR(48) NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `games` INTEGER NOT NULL,
  `players` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `dictionary`, `mode`, `date`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `WordTotal` (
  `kind` VARCHAR(32) NOT NULL,
  `dictionary` VARCHAR(64) NOT NULL,
  `mode` VARCHAR(48) NOT NULL,
  `days` INTEGER NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `word` VARCHAR(191) NOT NULL,
  `count` INTEGER NOT NULL,
  `points` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `dictionary`, `mode`, `days`, `date`, `word`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `PlayTotal` (
  `measure` VARCHAR(16) NOT NULL,
  `kind` VARCHAR(32) NOT NULL,
  `days` INTEGER NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `dictionary` VARCHAR(64) NOT NULL,
  `opponent` VARCHAR(16) NOT NULL,
  `level` VARCHAR(16) NOT NULL,
  `ranked` BOOLEAN NOT NULL,
  `name` VARCHAR(32) NOT NULL,
  `count` INTEGER NOT NULL,
  `sum` BIGINT NOT NULL,
  `least` BIGINT NOT NULL,
  PRIMARY KEY (`measure`, `kind`, `days`, `date`, `dictionary`, `opponent`, `level`, `ranked`, `name`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;

CREATE TABLE IF NOT EXISTS `DailyResult` (
  `kind` VARCHAR(32) NOT NULL,
  `date` VARCHAR(10) NOT NULL,
  `outcome` VARCHAR(32) NOT NULL,
  `points` INTEGER NOT NULL,
  `count` INTEGER NOT NULL,
  PRIMARY KEY (`kind`, `date`, `outcome`, `points`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
