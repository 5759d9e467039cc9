// Makes the secrets of a compose deployment on its first start, and leaves them alone afterwards.
// The images run as different users, so any user may read a file. What keeps a secret from a
// container is that each folder is a volume, mounted only where it is needed.
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('Name the folder that the secrets go in.');

/**
 * @param {string} name
 * @param {string} [fresh]
 * @returns {string}
 */
const secret = (name, fresh = randomBytes(32).toString('hex')) => {
  const file = join(folder, name);
  if (!existsSync(file)) {
    writeFileSync(`${file}.new`, fresh, { flush: true });
    chmodSync(`${file}.new`, 0o644);
    renameSync(`${file}.new`, file);
  }
  return readFileSync(file, 'utf8');
};

secret('auth/secret');
secret('mysql-root/password');
secret('database/url', `mysql://hangman:${secret('database/password')}@mysql:3306/hangman`);
secret('redis/url', `redis://:${secret('redis/password')}@redis:6379`);
secret('redis/redis.conf', `requirepass ${secret('redis/password')}\n`);
