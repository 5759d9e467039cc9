import { server } from './start-mysql.js';

/** @returns {Promise<void>} */
export default async function stopMysql() {
  await server.stop?.();
}
