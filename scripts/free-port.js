import { once } from 'node:events';
import { createServer } from 'node:net';

/**
 * A loopback port that nothing listens on, for a program that cannot be asked to find one itself.
 * @returns {Promise<number>}
 */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}
