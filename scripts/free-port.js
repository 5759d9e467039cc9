import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A loopback port that nothing listens on, for a program that cannot be asked to find one itself,
 * or that is to come back at the same address. It lies below those that the system hands out, so
 * no server that asks for any port takes it in the meantime.
 * @returns {Promise<number>}
 */
export async function freePort() {
  const port = randomInt(11_000, 32_768);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code === 'EADDRINUSE') return freePort();
    throw error;
  }
  await once(server.close(), 'close');
  return port;
}
