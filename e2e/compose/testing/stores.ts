import { dirname } from 'node:path';
import { createConnection } from 'mysql2/promise';

const { REDIS_SERVER_PATH } = process.env;

/** With Redis's own programs in front. */
export const PATH = REDIS_SERVER_PATH
  ? `${dirname(REDIS_SERVER_PATH)}:${process.env.PATH}`
  : process.env.PATH;

export const mysqlHost = new URL(process.env.TEST_MYSQL_URL).host;

/** What the MySQL image does with its variables on its first start, on the tests' own server. */
export async function prepareMysql({ MYSQL_DATABASE, MYSQL_USER }, password) {
  const admin = await createConnection({
    uri: process.env.TEST_MYSQL_URL,
    allowPublicKeyRetrieval: true,
  });
  await admin.query('CREATE DATABASE IF NOT EXISTS ??', [MYSQL_DATABASE]);
  await admin.query('CREATE USER IF NOT EXISTS ? IDENTIFIED BY ?', [MYSQL_USER, password]);
  await admin.query('GRANT ALL ON ??.* TO ?', [MYSQL_DATABASE, MYSQL_USER]);
  await admin.end();
}
