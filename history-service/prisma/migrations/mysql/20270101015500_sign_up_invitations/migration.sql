CREATE TABLE IF NOT EXISTS `SignUpInvitation` (
  `id` VARCHAR(64) NOT NULL,
  `hash` VARCHAR(64) NOT NULL,
  `note` VARCHAR(191) NOT NULL,
  `uses` INTEGER NOT NULL,
  `usesLeft` INTEGER NOT NULL,
  `byCommand` BOOLEAN NOT NULL,
  `createdAt` DATETIME(3) NOT NULL,
  `expiresAt` DATETIME(3) NOT NULL,
  `withdrawnAt` DATETIME(3) NULL,
  PRIMARY KEY (`id`),
  UNIQUE INDEX `SignUpInvitation_hash_key` (`hash`)
) DEFAULT CHARACTER SET utf8mb4 COLLATE utf8mb4_bin;
