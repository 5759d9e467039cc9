import { dirname } from 'node:path';
import { createConnection } from 'mysql2/promise';

const servers = [process.env.REDIS_SERVER_PATH, process.env.MYSQLD_PATH].filter(Boolean);

/** With Redis's and MySQL's own programs in front. */
export const PATH = [...servers.map((server) => dirname(server)), process.env.PATH].join(':');

const connect = () =>
  createConnection({ uri: process.env.TEST_MYSQL_URL, allowPublicKeyRetrieval: true });

export const mysqlHost = new URL(process.env.TEST_MYSQL_URL).host;

/** What the MySQL image does with its variables on its first start, on the tests' own server. */
export async function prepareMysql({ MYSQL_DATABASE, MYSQL_USER }, password) {
  const admin = await connect();
  await admin.query('CREATE DATABASE IF NOT EXISTS ??', [MYSQL_DATABASE]);
  await admin.query('CREATE USER IF NOT EXISTS ? IDENTIFIED BY ?', [MYSQL_USER, password]);
  await admin.query('GRANT ALL ON ??.* TO ?', [MYSQL_DATABASE, MYSQL_USER]);
  await admin.end();
}

export async function dropMysql({ MYSQL_DATABASE, MYSQL_USER }) {
  const admin = await connect();
  await admin.query('DROP DATABASE ??', [MYSQL_DATABASE]);
  await admin.query('DROP USER ?', [MYSQL_USER]);
  await admin.end();
}
