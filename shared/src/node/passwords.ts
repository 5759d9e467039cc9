import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { createFairLine } from './fair-line';

/** 16 MB a hash. Each hash names its own cost, so this can rise without locking anybody out. */
export const passwordCost = { N: 2 ** 14, r: 8, p: 5 };

/**
 * Hashes run on libuv's four threads, as files and every token's signature do. This leaves those two
 * threads and a core. Like that pool, the line is the whole process's.
 */
const hashesAtOnce = availableParallelism() > 2 ? 2 : 1;
const line = createFairLine({ what: 'passwords', atOnce: hashesAtOnce, perCaller: 1000 });

const derive = (password: string, salt: string, options: typeof passwordCost): Promise<Buffer> =>
  new Promise((resolve, reject) => {
    scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => {
      if (error) reject(error);
      else resolve(key);
    });
  });

/** Callers take turns. */
export async function hashPassword(
  password: string,
  caller = '',
  cost = passwordCost,
): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  const key = await line.run(caller, () => derive(password, salt, cost));
  return ['scrypt', cost.N, cost.r, cost.p, salt, key.toString('base64url')].join('$');
}

export async function matchesPassword(
  password: string,
  hash: string,
  caller = '',
): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const options = { N: Number(N), r: Number(r), p: Number(p) };
  const derived = await line.run(caller, () => derive(password, salt, options));
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}
