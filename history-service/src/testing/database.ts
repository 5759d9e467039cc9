import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createConnection } from 'mysql2/promise';

export const migrations = 'history-service/prisma/migrations';

/** `sqlite` or `mysql`: the same tests run on both. */
export const provider = globalThis.DATABASE;

const folder = mkdtempSync(join(tmpdir(), 'reverse-hangman-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** The settings for a new, empty database. */
export async function emptyDatabase() {
  const name = `test_${randomUUID().slice(0, 8)}`;
  const DATA_DIR = join(folder, name, 'my data #1');
  if (provider === 'sqlite') return { DATA_DIR };
  // Without an address, the driver would try whatever MySQL this machine has.
  if (!process.env.TEST_MYSQL_URL) throw new Error('Run this with the history or mysql project.');

  const connection = await createConnection({
    uri: process.env.TEST_MYSQL_URL,
    allowPublicKeyRetrieval: true,
  });
  await connection.query(`CREATE DATABASE ${name}`);
  await connection.end();
  return { DATA_DIR, DATABASE_URL: `${process.env.TEST_MYSQL_URL}/${name}` };
}
