-- MySQL has no ADD COLUMN IF NOT EXISTS, and this must be safe to run again after a crash.
SET @statement = IF(
  EXISTS (SELECT 1 FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = 'Account' AND column_name = 'oidc'),
  'DO 0',
  'ALTER TABLE `Account` ADD COLUMN `oidc` TEXT NULL, ADD COLUMN `oidcKey` VARCHAR(64) NULL,
    ADD COLUMN `recovery` TEXT NULL, ADD UNIQUE INDEX `Account_oidcKey_key` (`oidcKey`)'
);
PREPARE altering FROM @statement;
EXECUTE altering;
