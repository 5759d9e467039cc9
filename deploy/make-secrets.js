// Makes the secrets of a compose deployment on its first start, and leaves them alone afterwards.
import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';

/**
 * @param {string} name
 * @param {string} [fresh]
 * @returns {string}
 */
function secret(name, fresh = randomBytes(32).toString('hex')) {
  const file = join(folder, name);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, fresh, { flush: true });
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8');
}

secret('auth-secret');
secret('mysql-root-password');
secret('database-url', `mysql://hangman:${secret('mysql-password')}@mysql:3306/hangman`);
