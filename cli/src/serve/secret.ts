import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dataFile } from '@reverse-hangman/shared/node/data-dir';
import { secretSetting } from '@reverse-hangman/shared/node/settings';
import { damagedFile } from '@reverse-hangman/shared/node/sqlite-faults';

/** The secret that signs tokens: made on the first start, and kept so that tokens stay valid. */
export function storedSecret(dataDir: string): string {
  const file = dataFile(dataDir, 'auth-secret');
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, randomBytes(32).toString('hex'), { mode: 0o600, flush: true });
    renameSync(`${file}.new`, file);
  }
  const secret = secretSetting.safeParse(readFileSync(file, 'utf8').trim()).data;
  if (secret) return secret;
  throw damagedFile(file);
}
