import { startMysqlServer } from './mysql-server.js';

/** @type {{ stop?: () => Promise<void> }} */
export const server = {};

/**
 * Starts a new MySQL on loopback. Tests find it in `TEST_MYSQL_URL`.
 * @returns {Promise<void>}
 */
export default async function startMysql() {
  const { url, remove } = await startMysqlServer({ durable: false });
  server.stop = remove;
  process.env.TEST_MYSQL_URL = url;
}
