CREATE TABLE IF NOT EXISTS `WordRuling` (
  `id` INTEGER NOT NULL AUTO_INCREMENT,
  `dictionary` VARCHAR(64) NOT NULL,
  `language` VARCHAR(16) NOT NULL,
  `letters` VARCHAR(191) NOT NULL,
  `word` VARCHAR(191) NOT NULL,
  `ruling` VARCHAR(16) NOT NULL,
  `at` DATETIME(3) NOT NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `WordRuling_dictionary_ruling_letters_key` (`dictionary`, `ruling`, `letters`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
